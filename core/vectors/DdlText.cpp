#include "core/vectors/DdlText.h"

#include "core/base/Text.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace redoscope {
namespace {

constexpr std::string_view secretMask = "********";

bool isBlankInDdl(char character) {
    return static_cast<unsigned char>(character) <= ' ';
}

bool isInKeyword(char character) {
    return (character >= 'A' && character <= 'Z') || (character >= '0' && character <= '9') || character == '_' ||
           character == '$' || character == '#';
}

/// A place in a statement whose letters are in upper case. What is never closed goes on to the end.
class DdlCursor {
public:
    explicit DdlCursor(std::string_view text, std::size_t place = 0) : m_text(text), m_place(place) {}

    std::size_t place() const { return m_place; }
    std::string_view rest() const { return m_text.substr(m_place); }

    /// Skips white space and comments. Returns false at the end.
    bool skipBlanks() {
        while (!rest().empty()) {
            if (rest().starts_with("--")) {
                skipPast("\n", 2);
            } else if (rest().starts_with("/*")) {
                skipPast("*/", 2);
            } else if (isBlankInDdl(rest().front())) {
                ++m_place;
            } else {
                return true;
            }
        }
        return false;
    }

    /// Takes these keywords or marks, if all of them come next.
    bool take(std::initializer_list<std::string_view> words) {
        DdlCursor ahead = *this;
        for (const std::string_view word : words) {
            if (!ahead.skipBlanks() || ahead.token() != word) {
                return false;
            }
        }
        *this = ahead;
        return true;
    }

    /// Takes a word, a string, a quoted name or any other single character. There has to be one.
    std::string_view token() {
        const std::size_t start = m_place;
        if (!skipQuoted()) {
            const auto length = std::ranges::find_if_not(rest(), isInKeyword) - rest().begin();
            m_place += std::max<std::size_t>(static_cast<std::size_t>(length), 1);
        }
        return m_text.substr(start, m_place - start);
    }

    /// Takes a password. Where its end is in doubt, this takes too much rather than too little.
    void skipSecret() {
        const std::size_t start = m_place;
        if (rest().starts_with("''")) { // It is quoted inside a string.
            m_place = std::min(m_text.find_first_not_of('\'', m_place), m_text.size());
            skipPast("''", 0);
        } else if (!skipQuoted()) {
            const auto ends = [](char next) { return isBlankInDdl(next) || next == ';' || next == ',' || next == ')'; };
            m_place += static_cast<std::size_t>(std::ranges::find_if(rest(), ends) - rest().begin());
            // A quote at its end closes the string that the statement is in.
            m_place -= m_place > start && m_text[m_place - 1] == '\'' ? 1 : 0;
        }
        // PL/SQL joins the password to the statement, and any of the parts can hold it.
        const std::string_view taken = m_text.substr(start, m_place - start);
        if (taken.find('\'') != std::string_view::npos && taken.find("||") != std::string_view::npos) {
            m_place = start + taken.find('\'') + 1;
            while (skipBlanks() && !rest().starts_with(';')) {
                token();
            }
        }
    }

private:
    void skipPast(std::string_view closing, std::size_t opening) {
        const std::size_t found = m_text.find(closing, m_place + opening);
        m_place = found != std::string_view::npos ? found + closing.size() : m_text.size();
    }

    bool skipQuoted() {
        if (rest().starts_with("Q'") && rest().size() > 2) {
            constexpr std::string_view opening = "[{(<";
            constexpr std::string_view closing = "]})>";
            const std::size_t bracket = opening.find(rest()[2]);
            skipPast(std::string{bracket != std::string_view::npos ? closing[bracket] : rest()[2], '\''}, 3);
            return true;
        }
        if (!rest().starts_with('\'') && !rest().starts_with('"')) {
            return false;
        }
        // A doubled quote does not end it.
        for (const std::string_view quote = rest().substr(0, 1); rest().starts_with(quote);) {
            skipPast(quote, 1);
        }
        return true;
    }

    std::string_view m_text;
    std::size_t m_place;
};

class SecretMasker {
public:
    explicit SecretMasker(std::string_view statement) : m_upper(toUpper(statement)) {}

    std::vector<SecretPlace> run() {
        // Each word is tried, wherever it stands, so that no stray quote can hide a password.
        for (std::size_t place = 0; place < m_upper.size();) {
            DdlCursor cursor(m_upper, place);
            if (!isInKeyword(m_upper[place]) || cursor.rest().starts_with("Q'")) {
                ++place;
                continue;
            }
            const std::string_view word = cursor.token();
            place = cursor.place();
            maskAfter(word, cursor);
        }
        std::ranges::sort(m_secrets);
        std::vector<SecretPlace> places;
        for (const auto& [start, end] : m_secrets) {
            if (places.empty() || start >= places.back().end) {
                places.push_back({start, end});
            }
            places.back().end = std::max(places.back().end, end);
        }
        return places;
    }

private:
    void maskAfter(std::string_view word, DdlCursor cursor) {
        m_grants = m_grants || word == "GRANT";
        m_managesKeys = m_managesKeys || word == "ADMINISTER" || word == "PLUGGABLE";
        m_opensWallet = m_opensWallet || word == "WALLET" || word == "ENCRYPTION";
        if (word == "IDENTIFIED" && cursor.take({"BY"})) {
            maskPasswords(cursor);
        } else if (introducesKey(word, cursor)) {
            maskNext(cursor);
        }
    }

    bool introducesKey(std::string_view word, DdlCursor& cursor) const {
        if (word == "AUTHENTICATED") {
            return m_opensWallet && cursor.take({"BY"});
        }
        if (!m_managesKeys) {
            return false;
        }
        if (word == "ENCRYPT" || word == "DECRYPT") {
            return cursor.take({"USING"});
        }
        return word == "SECRET" || (word == "KEY" && cursor.skipBlanks() && cursor.rest().starts_with('\''));
    }

    void maskPasswords(DdlCursor cursor) {
        if (cursor.take({"EXTERNAL", "STORE"})) {
            return;
        }
        if (DdlCursor hash = cursor; hash.take({"VALUES"}) && hash.skipBlanks() && hash.rest().starts_with('\'')) {
            cursor = hash;
        }
        maskNext(cursor);
        // GRANT can create several users at once.
        while (m_grants && cursor.take({","})) {
            maskNext(cursor);
        }
        if (cursor.take({"REPLACE"}) || (m_managesKeys && cursor.take({"SET"}))) {
            maskNext(cursor);
        }
    }

    void maskNext(DdlCursor& cursor) {
        cursor.skipBlanks();
        const std::size_t start = cursor.place();
        cursor.skipSecret();
        if (cursor.place() > start) {
            m_secrets.emplace_back(start, cursor.place());
        }
    }

    std::string m_upper;
    /// Where each begins and ends. They can overlap.
    std::vector<std::pair<std::size_t, std::size_t>> m_secrets;
    bool m_grants = false;
    bool m_managesKeys = false;
    bool m_opensWallet = false;
};

/// Such as "BIN$Zs1kP0mXRq2gU8eaqMBrbw==$0", with its quotes.
bool isRecycledName(std::string_view token) {
    const std::size_t version = token.rfind("==$");
    return token.starts_with("\"BIN$") && token.ends_with('"') && version != std::string_view::npos &&
           parseInteger<std::uint32_t>(token.substr(version + 3, token.size() - version - 4));
}

/// Takes a name with or without its owner, and returns its last part.
std::string_view takeObjectName(DdlCursor& cursor) {
    const std::string_view name = cursor.skipBlanks() ? cursor.token() : std::string_view();
    return cursor.take({"."}) && cursor.skipBlanks() ? cursor.token() : name;
}

} // namespace

std::vector<SecretPlace> findSecrets(std::string_view statement, bool continues) {
    // A further part can begin in a password, or just before one, and nothing in its own record would show that.
    constexpr std::size_t mayBeSecret = 512;
    std::vector<SecretPlace> places = SecretMasker(statement).run();
    if (continues && !statement.empty()) {
        SecretPlace first{0, std::min(mayBeSecret, statement.size())};
        const auto later = std::ranges::upper_bound(places, first.end, {}, &SecretPlace::start);
        first.end = later != places.begin() ? std::max(first.end, std::prev(later)->end) : first.end;
        places.insert(places.erase(places.begin(), later), first);
    }
    return places;
}

std::string maskSecrets(std::string_view statement, bool continues) {
    std::string masked;
    std::size_t copied = 0;
    for (const auto& [start, end] : findSecrets(statement, continues)) {
        masked.append(statement.substr(copied, start - copied)).append(secretMask);
        copied = end;
    }
    return masked.append(statement.substr(copied));
}

bool isRecycleBinDdl(std::string_view statement) {
    if (statement.find("\"BIN$") == std::string_view::npos) {
        return false;
    }
    const std::string upper = toUpper(statement);
    DdlCursor cursor(upper);
    if (cursor.take({"DROP", "TABLE"})) { // Oracle lets no user name a table that is in the bin.
        return isRecycledName(takeObjectName(cursor));
    }
    const bool ofTable = cursor.take({"ALTER", "TABLE"});
    if (!ofTable && !cursor.take({"ALTER", "INDEX"}) && !cursor.take({"ALTER", "TRIGGER"})) {
        return false;
    }
    // An index or a trigger keeps such a name after a flashback, until a user renames it.
    const bool isInBin = isRecycledName(takeObjectName(cursor)) && ofTable;
    if (!cursor.take({"RENAME"})) {
        return false;
    }
    if (cursor.take({"CONSTRAINT"})) {
        takeObjectName(cursor);
    }
    return cursor.take({"TO"}) && (isInBin || isRecycledName(takeObjectName(cursor)));
}

bool declaresIndexOrganized(std::string_view statement) {
    const std::string upper = toUpper(statement);
    for (DdlCursor cursor(upper); cursor.skipBlanks();) {
        if (cursor.token() == "ORGANIZATION" && cursor.take({"INDEX"})) {
            return true;
        }
    }
    return false;
}

} // namespace redoscope
