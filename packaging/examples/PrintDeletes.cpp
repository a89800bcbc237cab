#include <redoscope/Redoscope.h>

#include <iostream>

int main(int argc, char** argv) {
    const std::vector<std::string> paths(argv + 1, argv + argc); // Folders with logs and their dictionary.
    const redoscope::api::Logs logs(paths, {.dictionaries = paths});
    logs.forEachChange({.filter = "operation = 'DELETE'", .committedOnly = true},
                       [](const auto& change) { return (std::cout << change.sqlRedo << '\n').good(); });
}
