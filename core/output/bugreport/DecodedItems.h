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

    /// The bytes of the first structure with that label; empty if there is none.
    Bytes structureNamed(std::string_view label) const;
    /// The same for an item or a whole field.
    Bytes itemNamed(std::string_view label) const;
    /// The label of the first structure within the field; empty if there is none.
    std::string_view structureAt(Bytes field) const;

    /// Keeps those items of the structures that the allow list names. The caller vouches that the decoder found the
    /// structures in their true place.
    void keep(Redaction& out, std::initializer_list<std::string_view> structures) const;
    /// Keeps the allowed items of all structures within one field.
    void keepWithin(Redaction& out, Bytes field) const;
    /// Keeps the allowed items of all structures, and overwrites the fields that the allow list gives a stand-in.
    void redactByAllowList(Redaction& out) const;

private:
    struct Item {
        std::string_view structure;
        std::string_view label;
        Bytes bytes;
    };

    void structure(MessageId label, Bytes bytes) override;
    void item(MessageId label, Bytes bytes, Message value) override;
    void field(MessageId label, Bytes bytes, Message value) override;

    std::vector<Item> m_structures;
    std::vector<Item> m_items;
    std::optional<DecodeError> m_error;
};

} // namespace redoscope
