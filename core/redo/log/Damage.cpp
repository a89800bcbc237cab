#include "core/redo/log/Damage.h"

#include "core/redo/log/LogFile.h"

namespace redoscope {

bool Damage::absorb(const Damage& next) {
    if (next.kind != kind || next.log != log || next.firstBlock != firstBlock + blocks || next.details != details) {
        return false;
    }
    blocks += next.blocks;
    return true;
}

Problem Damage::toProblem(const LogFile& file) const {
    Problem problem{.kind = kind, .file = file.name(), .arguments = details, .block = firstBlock, .record = record};
    problem.arguments.insert(problem.arguments.begin(), std::to_string(blocks));
    return problem;
}

} // namespace redoscope
