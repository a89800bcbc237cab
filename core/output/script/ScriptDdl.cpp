#include "core/output/script/ScriptDdl.h"

#include "core/base/SqlLexer.h"
#include "core/base/Text.h"
#include "core/output/plan/Remapping.h"
#include "core/output/script/SqlNames.h"
#include "core/output/script/TextExpression.h"
#include "core/types/CharacterSets.h"
#include "core/types/Unicode.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope {
namespace {

/// Not every client knows q'[...]', so such a literal is read again from its first quote, as an ordinary one.
bool closesItsQuotes(std::string_view text) {
    SqlLexer lexer(text);
    for (SqlToken token = lexer.take(); token.kind != SqlToken::Kind::End; token = lexer.take()) {
        if (token.kind == SqlToken::Kind::String && !token.text.starts_with('\'')) {
            lexer = lexer.from(token.offset + token.text.find('\''));
        } else if (!token.closed) {
            return false;
        }
    }
    return true;
}

/// Whether every client will take the text, with a semicolon after it, for one statement.
bool standsAlone(std::string_view text) {
    const auto isHarmless = [](std::string_view line) {
        line = trim(line);
        std::string spaced(line);
        std::ranges::replace(spaced, '\t', ' ');
        return !line.empty() && line != "/" && line != "." && printable(spaced) == spaced;
    };
    const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
    return !has(";") && !has("--") && !has("/*") && closesItsQuotes(text) &&
           std::ranges::all_of(split(text, '\n'), isHarmless);
}

std::string asBareStatement(std::string_view text, const std::string& schema, const ScriptOptions& options) {
    text = trim(text.substr(0, text.size() - (text.ends_with(';') ? 1 : 0)));
    if (!standsAlone(text)) {
        throw Refusal{msg("its text could be taken for several statements; the sqlplus dialect can run it")};
    }
    const std::string_view setSchema =
        options.flavor == SqlFlavor::Dameng ? "set schema" : "alter session set current_schema =";
    return (schema.empty() ? "" : fmt::format("{} {};\n", setSchema, quotedName(schema))) + fmt::format("{};\n", text);
}

/// As a string, the text is out of the client's reach. It is UTF-8, unless `storedIn` names a set.
std::string asBlock(std::string_view text, std::optional<CharacterSetId> storedIn, const std::string& schema,
                    const ScriptOptions& options) {
    // An export ends each statement with a semicolon, which only PL/SQL may keep.
    if (text.find(';') == text.size() - 1) {
        text.remove_suffix(1);
    }
    const bool dameng = options.flavor == SqlFlavor::Dameng;
    const CharacterForm form = dameng ? CharacterForm::Verbatim : CharacterForm::Database;
    const std::string run =
        fmt::format("  execute immediate {};\n",
                    storedIn ? storedClobExpression(asBytes(text), *storedIn) : clobExpression(text, form));
    if (schema.empty()) {
        return fmt::format("begin\n{}end;\n/\n", run);
    }
    if (dameng) {
        return fmt::format("set schema {};\n/\nbegin\n{}end;\n/\n", quotedName(schema), run);
    }
    return fmt::format("declare\n  home varchar2(128) := sys_context('userenv', 'current_schema');\nbegin\n"
                       "  execute immediate {};\n{}"
                       "  execute immediate 'alter session set current_schema = \"' || home || '\"';\nend;\n/\n",
                       stringExpression("alter session set current_schema = " + quotedName(schema), form), run);
}

} // namespace

tl::expected<std::string, Message> runnableDdl(const NamedChange& change, std::string_view statement,
                                               CharacterSetId loggedIn, const ScriptOptions& options) {
    const std::string_view text = trim(statement.substr(0, statement.find('\0')));
    const std::string& owner = change.table.owner;
    const bool ownerKnown = !owner.empty() && (change.definition != nullptr || owner != "UNKNOWN");
    try {
        if (const Message caveat = change.caveat(); !caveat.empty()) {
            throw Refusal{caveat};
        }
        // Bytes that are not text in the database's character set have been turned into escapes.
        if (!isAscii(asBytes(change.raw.ddl.text + change.raw.ddl.owner)) &&
            isAscii(asBytes(change.statement + owner))) {
            throw Refusal{msg("its text is not decoded; name its character set with --charset")};
        }
        if (text.size() < 2 || !isValidUtf8(text)) {
            throw Refusal{msg("its text is not decoded")};
        }
        if (text.find("\"BIN$") != std::string_view::npos) {
            throw Refusal{msg("it names the recycle bin, in a form that only Oracle itself can run")};
        }
        const std::string schema = ownerKnown ? remappedOwner(owner, options) : "";
        if (hasDisputedCodes(loggedIn) && !isAscii(asBytes(text))) {
            if (options.dialect == ScriptDialect::Plain || options.flavor == SqlFlavor::Dameng) {
                throw Refusal{msg("only its bytes give its text exactly; the sqlplus dialect for Oracle can run it")};
            }
            const std::string_view stored = change.raw.ddl.text;
            return asBlock(trim(stored.substr(0, stored.find('\0'))), loggedIn, schema, options);
        }
        return options.dialect == ScriptDialect::Plain ? asBareStatement(text, schema, options)
                                                       : asBlock(text, std::nullopt, schema, options);
    } catch (const Refusal& refusal) {
        return tl::unexpected(refusal.reason);
    }
}

} // namespace redoscope
