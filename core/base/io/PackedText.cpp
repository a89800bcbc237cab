#include "core/base/io/PackedText.h"

#include "core/base/io/IoProblems.h"
#include "core/base/io/UnpackedSource.h"

namespace redoscope {
namespace {

using SharedBytes = std::shared_ptr<const ByteSource>;

constexpr std::string_view textMemberMark = "::";
/// Far more than any reader of text takes.
constexpr std::uint64_t mostUnpackedText = std::uint64_t{16} << 30;

struct Unwrapped {
    SharedBytes source;
    /// None, Tar or Zip.
    Packing packing = Packing::None;
};

Unwrapped decompressed(const SharedBytes& file) {
    const auto packingIn = [](const ByteSource& source) {
        return readStart(source, 512).map([](Bytes start) { return packingOf(start); }).value_or(Packing::None);
    };
    if (const Packing packing = packingIn(*file); packing != Packing::Stream) {
        return {file, packing};
    }
    const SharedBytes plain = unpackedEntry(file, Packing::Stream, 0, file->name(), mostUnpackedText);
    // A zip file is read from its end, which is not known within a stream.
    return {plain, packingIn(*plain) == Packing::Tar ? Packing::Tar : Packing::None};
}

struct TextMember {
    std::size_t place = 0;
    std::string name;
};

Result<std::vector<TextMember>> listTextMembers(const Unwrapped& bundle, std::size_t most) {
    std::vector<TextMember> members;
    ArchiveReader reader(bundle.source, bundle.packing);
    for (std::size_t place = 0; members.size() < most; ++place) {
        const auto entry = reader.next();
        if (!entry) {
            return tl::unexpected(entry.error());
        }
        if (!*entry) {
            break;
        }
        // macOS adds hidden files of its own to a bundle.
        if ((*entry)->isFile && !fileName((*entry)->name).starts_with('.')) {
            members.push_back({place, (*entry)->name});
        }
    }
    return members;
}

SharedBytes openTextMember(const Unwrapped& bundle, const TextMember& member, const std::string& path) {
    return decompressed(unpackedEntry(bundle.source, bundle.packing, member.place, path, mostUnpackedText)).source;
}

constexpr std::size_t mostTextMembers = 1000;

/// Null if the path is not that of a member.
SharedBytes openNamedMember(const std::string& path) {
    const auto mark = path.find(textMemberMark);
    const auto bundle = openFile(path.substr(0, mark)).map(decompressed);
    if (mark == std::string::npos || !bundle || bundle->packing == Packing::None) {
        return nullptr;
    }
    for (const TextMember& member : listTextMembers(*bundle, mostTextMembers).value_or(std::vector<TextMember>())) {
        if (member.name == std::string_view(path).substr(mark + textMemberMark.size())) {
            return openTextMember(*bundle, member, path);
        }
    }
    return nullptr;
}

} // namespace

Result<SharedBytes> openUnpacked(const std::string& path, SeveralMembers several) {
    const auto file = openFile(path).map(decompressed);
    if (!file) {
        const SharedBytes member = openNamedMember(path);
        return member != nullptr ? Result<SharedBytes>(member) : tl::unexpected(file.error());
    }
    if (file->packing == Packing::None) {
        return file->source;
    }
    const auto members = listTextMembers(*file, several == SeveralMembers::Refuse ? 2 : 1);
    if (!members) {
        return tl::unexpected(members.error());
    }
    if (members->size() > 1) {
        return failure(problems::severalPackedFiles, path);
    }
    return members->empty() ? memorySource(path, {}) : openTextMember(*file, members->front(), path);
}

std::string fileHolding(const std::string& path) {
    return openFile(path) ? path : path.substr(0, path.find(textMemberMark));
}

std::vector<FoundFile> membersOrSelf(const FoundFile& file) {
    const auto members = openFile(file.path).map(decompressed).and_then([](const Unwrapped& bundle) {
        return bundle.packing == Packing::None ? std::vector<TextMember>() : listTextMembers(bundle, mostTextMembers);
    });
    if (!members || members->size() < 2) {
        return {file};
    }
    std::vector<FoundFile> files;
    files.reserve(members->size());
    for (const TextMember& member : *members) {
        files.push_back({file.path + std::string(textMemberMark) + member.name, true});
    }
    return files;
}

} // namespace redoscope
