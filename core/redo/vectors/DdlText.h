#pragma once

#include <string>
#include <string_view>
#include <vector>

// What can be told from the text of a statement alone. The text need not be valid SQL, and can be in any character set
// that has ASCII's bytes.

namespace redoscope {

/// The text with asterisks for what follows IDENTIFIED BY, and for the other secrets of such statements: an old
/// password, a hash, and those of key stores. Strings and comments are searched too, since PL/SQL has DDL in them.
/// `continues` is for a later part of a long statement, whose start is then masked too.
std::string maskSecrets(std::string_view statement, bool continues = false);

struct SecretPlace {
    std::size_t start = 0;
    std::size_t end = 0;
};

/// The places that maskSecrets() hides. They ascend and do not overlap.
std::vector<SecretPlace> findSecrets(std::string_view statement, bool continues);

/// Whether it is one of the statements by which Oracle moves an object into or out of the recycle bin. The DROP TABLE
/// or FLASHBACK TABLE that led to it is not.
bool isRecycleBinDdl(std::string_view statement);

/// Whether it says ORGANIZATION INDEX, outside strings and comments.
bool declaresIndexOrganized(std::string_view statement);

} // namespace redoscope
