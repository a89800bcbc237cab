#include "core/dictionary/FilePairs.h"

#include "core/base/Text.h"

#include <algorithm>
#include <filesystem>

namespace redoscope {
namespace {

namespace fs = std::filesystem;

struct Candidate {
    FoundFile file;
    Half half;
    /// Canonical, for comparing.
    fs::path folder;
    /// The path of its other half, once that is found.
    std::string partner;
};

std::optional<Candidate> identify(const FoundFile& file, const PairingRules& rules) {
    const auto half = rules.halfOf(file.path);
    std::error_code ignored;
    const fs::path folder = fs::canonical(fs::absolute(file.path, ignored).parent_path(), ignored);
    return half ? std::optional(Candidate{file, *half, folder}) : std::nullopt;
}

/// The signs that two files belong together; the surest comes first.
enum class Sign : std::uint8_t { NamedAlike, InOneFolder, BothNamedByUser };

bool shows(Sign sign, const Candidate& tables, const Candidate& columns, const PairingRules& rules) {
    if (sign == Sign::BothNamedByUser) {
        return !tables.file.inFolder && !columns.file.inFolder;
    }
    return tables.folder == columns.folder &&
           (sign == Sign::InOneFolder ||
            rules.namedAlike(toUpper(fileName(tables.file.path)), toUpper(fileName(columns.file.path))));
}

/// The only free file that could go with this one, or null.
Candidate* soleMatch(const Candidate& one, std::vector<Candidate>& all, Sign sign, const PairingRules& rules) {
    const auto matches = [&](const Candidate& other) {
        return other.partner.empty() && other.half != one.half &&
               (one.half == Half::Tables ? shows(sign, one, other, rules) : shows(sign, other, one, rules));
    };
    return std::ranges::count_if(all, matches) == 1 ? &*std::ranges::find_if(all, matches) : nullptr;
}

/// Pairs two files only where each is the other's only match.
void pairUp(std::vector<Candidate>& all, const PairingRules& rules) {
    for (const Sign sign : {Sign::NamedAlike, Sign::InOneFolder, Sign::BothNamedByUser}) {
        for (Candidate& one : all) {
            Candidate* other = one.partner.empty() ? soleMatch(one, all, sign, rules) : nullptr;
            if (other != nullptr && soleMatch(*other, all, sign, rules) == &one) {
                one.partner = other->file.path;
                other->partner = one.file.path;
            }
        }
    }
}

/// Looks for the other half in the file's folder. Empty if there is none, or no telling which.
std::string partnerBeside(const Candidate& one, const PairingRules& rules) {
    std::vector<Candidate> neighbours{one};
    std::error_code error;
    for (fs::directory_iterator next(one.folder, error); !error && next != fs::directory_iterator();
         next.increment(error)) {
        const std::string path = fs::path(one.file.path).replace_filename(next->path().filename()).string();
        if (const auto neighbour = isSameFile(path, one.file.path) ? std::nullopt : identify({path, true}, rules)) {
            neighbours.push_back(*neighbour);
        }
    }
    pairUp(neighbours, rules);
    return neighbours.front().partner;
}

} // namespace

std::vector<FilePair> pairFiles(const std::vector<FoundFile>& files, const PairingRules& rules) {
    std::vector<Candidate> all;
    for (const FoundFile& file : files) {
        if (auto candidate = identify(file, rules)) {
            all.push_back(std::move(*candidate));
        }
    }
    pairUp(all, rules);

    std::vector<FilePair> pairs;
    for (const Candidate& one : all) {
        if (one.half == Half::Columns && !one.partner.empty()) {
            continue; // It is listed with its tables.
        }
        const std::string partner = one.partner.empty() && !one.file.inFolder ? partnerBeside(one, rules) : one.partner;
        pairs.push_back(one.half == Half::Tables ? FilePair{one.file.path, partner} : FilePair{partner, one.file.path});
    }
    return pairs;
}

} // namespace redoscope
