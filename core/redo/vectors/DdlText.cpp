#include "core/redo/vectors/DdlText.h"

#include "core/base/SqlLexer.h"
#include "core/base/Text.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace redoscope {
namespace {

constexpr std::string_view secretMask = "********";

/// Where the password that begins with this token ends. In doubt, this takes too much rather than too little.
std::size_t secretEnd(std::string_view text, const SqlToken& first) {
    std::size_t end = first.end();
    if (first.text.starts_with("''")) { // It is quoted inside a string.
        const std::size_t closing = text.find("''", text.find_first_not_of('\'', first.offset));
        end = closing != std::string_view::npos ? closing + 2 : text.size();
    } else if (!first.isQuoted()) {
        const auto ends = [](char next) { return next <= ' ' || next == ';' || next == ',' || next == ')'; };
        end = static_cast<std::size_t>(std::ranges::find_if(text.substr(first.offset), ends) - text.begin());
        // A quote at its end closes the string that the statement is in.
        end -= end > first.offset && text[end - 1] == '\'' ? 1 : 0;
    }
    // PL/SQL joins the password to the statement, and any of the parts can hold it.
    const std::string_view taken = text.substr(first.offset, end - first.offset);
    if (taken.find('\'') == std::string_view::npos || taken.find("||") == std::string_view::npos) {
        return end;
    }
    SqlLexer parts = SqlLexer(text).from(first.offset + taken.find('\'') + 1);
    SqlToken part = parts.take();
    while (part.kind != SqlToken::Kind::End && !part.is(";")) {
        part = parts.take();
    }
    return part.offset;
}

class SecretMasker {
public:
    explicit SecretMasker(std::string_view statement) : m_upper(toUpper(statement)) {
        // A byte outside ASCII can be part of a wide blank, so it must not join the keyword beside it.
        std::ranges::replace_if(m_upper, [](char c) { return static_cast<unsigned char>(c) >= 0x80; }, '?');
    }

    std::vector<SecretPlace> run() {
        // Each word is tried, wherever it stands, so that no stray quote can hide a password.
        for (auto start = m_upper.begin(); start != m_upper.end();) {
            const auto end = std::find_if_not(start, m_upper.end(), isNameCharacter);
            maskAfter({start, end}, SqlLexer(m_upper).from(static_cast<std::size_t>(end - m_upper.begin())));
            start = std::find_if(end, m_upper.end(), isNameCharacter);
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
    void maskAfter(std::string_view word, SqlLexer lexer) {
        m_grants = m_grants || word == "GRANT";
        m_managesKeys = m_managesKeys || word == "ADMINISTER" || word == "PLUGGABLE";
        m_opensWallet = m_opensWallet || word == "WALLET" || word == "ENCRYPTION";
        if (word == "IDENTIFIED" && lexer.accept({"BY"})) {
            maskPasswords(lexer);
        } else if (introducesKey(word, lexer)) {
            maskNext(lexer);
        }
    }

    bool introducesKey(std::string_view word, SqlLexer& lexer) const {
        if (word == "AUTHENTICATED") {
            return m_opensWallet && lexer.accept({"BY"});
        }
        if (!m_managesKeys) {
            return false;
        }
        if (word == "ENCRYPT" || word == "DECRYPT") {
            return lexer.accept({"USING"});
        }
        return word == "SECRET" || (word == "KEY" && lexer.peek().kind == SqlToken::Kind::String);
    }

    void maskPasswords(SqlLexer lexer) {
        if (lexer.accept({"EXTERNAL", "STORE"})) {
            return;
        }
        if (SqlLexer hash = lexer; hash.accept({"VALUES"}) && hash.peek().kind == SqlToken::Kind::String) {
            lexer = hash;
        }
        maskNext(lexer);
        // GRANT can create several users at once.
        while (m_grants && lexer.accept({","})) {
            maskNext(lexer);
        }
        if (lexer.accept({"REPLACE"}) || (m_managesKeys && lexer.accept({"SET"}))) {
            maskNext(lexer);
        }
    }

    void maskNext(SqlLexer& lexer) {
        const SqlToken first = lexer.peek();
        const std::size_t end = secretEnd(m_upper, first);
        if (end > first.offset) {
            m_secrets.emplace_back(first.offset, end);
        }
        lexer = lexer.from(end);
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
std::string_view takeObjectName(SqlLexer& lexer) {
    const std::string_view name = lexer.take().text;
    return lexer.accept({"."}) ? lexer.take().text : name;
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
    SqlLexer lexer(statement);
    if (lexer.accept({"DROP", "TABLE"})) { // Oracle lets no user name a table that is in the bin.
        return isRecycledName(takeObjectName(lexer));
    }
    const bool ofTable = lexer.accept({"ALTER", "TABLE"});
    if (!ofTable && !lexer.accept({"ALTER", "INDEX"}) && !lexer.accept({"ALTER", "TRIGGER"})) {
        return false;
    }
    // An index or a trigger keeps such a name after a flashback, until a user renames it.
    const bool isInBin = isRecycledName(takeObjectName(lexer)) && ofTable;
    if (!lexer.accept({"RENAME"})) {
        return false;
    }
    if (lexer.accept({"CONSTRAINT"})) {
        takeObjectName(lexer);
    }
    return lexer.accept({"TO"}) && (isInBin || isRecycledName(takeObjectName(lexer)));
}

bool declaresIndexOrganized(std::string_view statement) {
    for (SqlLexer lexer(statement); lexer.peek().kind != SqlToken::Kind::End;) {
        if (lexer.take().is("ORGANIZATION") && lexer.accept({"INDEX"})) {
            return true;
        }
    }
    return false;
}

} // namespace redoscope
