#pragma once

#include <QObject>

namespace redoscope::test {

/// Qt Test runs one class at a time. This lists them, so that one executable can hold them all.
inline std::vector<std::unique_ptr<QObject> (*)()>& testClasses() {
    static std::vector<std::unique_ptr<QObject> (*)()> classes;
    return classes;
}

template <typename Test>
struct Registration {
    Registration() {
        testClasses().push_back([]() -> std::unique_ptr<QObject> { return std::make_unique<Test>(); });
    }
};

} // namespace redoscope::test
