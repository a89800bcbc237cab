#pragma once

#include "core/output/bugreport/Redaction.h"
#include "core/redo/vectors/Structure.h"

namespace redoscope {

/// Runs a decoder, and remembers all that it identified before it ended or failed. Labels are compared without their
/// remarks in brackets.
class DecodedItems final : private FieldSink {
public:
    template <typename Decode>
    DecodedItems(const LogLayout& layout, Decode decode) {
        try {
            decode(DecodeContext{layout, this});
        } catch (const DecodeError& error) {
            m_error = error;
        }
    }

    const std::optional<DecodeError>& error() const { return m_error; }
    bool failedIn(std::string_view subject) const { return m_error && m_error->what() == subject; }

    /// The first with that label; empty if there is none.
    Bytes structureNamed(std::string_view label) const;
    /// An item or a whole field.
    Bytes itemNamed(std::string_view label) const;
    /// The structure that begins with these bytes; empty if there is none.
    std::string_view structureAt(Bytes field) const;

    /// Keeps those items of the structures that the allow-list names. The caller vouches that the decoder found the
    /// structures in their true place.
    void keep(Redaction& out, std::initializer_list<std::string_view> structures) const;
    /// Likewise, for all structures within one field.
    void keepWithin(Redaction& out, Bytes field) const;
    void overwrite(Redaction& out, std::initializer_list<std::string_view> labels, ByteContent content) const;

private:
    struct Item {
        std::string_view structure;
        std::string_view label;
        Bytes bytes;
    };

    void structure(const char* label, Bytes bytes) override;
    void item(const char* label, Bytes bytes, std::string value) override;
    void field(const char* label, Bytes bytes, std::string value) override;

    std::vector<Item> m_structures;
    std::vector<Item> m_items;
    std::optional<DecodeError> m_error;
};

} // namespace redoscope
