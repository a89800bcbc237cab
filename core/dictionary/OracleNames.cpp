#include "core/dictionary/OracleNames.h"

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

constexpr auto oracleSchemas = std::to_array<std::string_view>({"APPQOSSYS",
                                                                "AUDSYS",
                                                                "CTXSYS",
                                                                "DBSFWUSER",
                                                                "DBSNMP",
                                                                "DGPDB_INT",
                                                                "DVF",
                                                                "DVSYS",
                                                                "EXFSYS",
                                                                "FLOWS_FILES",
                                                                "GGSHAREDCAP",
                                                                "GGSYS",
                                                                "GSMADMIN_INTERNAL",
                                                                "LBACSYS",
                                                                "MDSYS",
                                                                "OJVMSYS",
                                                                "OLAPSYS",
                                                                "ORACLE_OCM",
                                                                "ORDDATA",
                                                                "ORDPLUGINS",
                                                                "ORDSYS",
                                                                "OUTLN",
                                                                "OWBSYS",
                                                                "REMOTE_SCHEDULER_AGENT",
                                                                "SI_INFORMTN_SCHEMA",
                                                                "SYS",
                                                                "SYSMAN",
                                                                "VECSYS",
                                                                "WKSYS",
                                                                "WMSYS",
                                                                "XDB"});
static_assert(std::ranges::is_sorted(oracleSchemas));

// SYS_IOT_OVER_n is not among them: it holds the columns of a user's index-organized table.
// In these patterns, * is any text, @ a capital letter, 9 a decimal number and % a hexadecimal one.
constexpr auto generatedTableNames = std::to_array<std::string_view>(
    {// Materialized view logs.
     "MLOG$_*", "RUPD$_*", "USLOG$_*",
     // The secondary tables of text, spatial and vector indexes.
     "DR$*$@", "DR$*$DG", "DR$*$KG", "DR$*$SN", "DR$*$ST", "DR#*9$@", "MDRT_%$", "MDNT_%$", "MDXT_%$", "MDXT_%$_BKTS",
     "MDXT_%$_MBR", "VECTOR$*$9_9_9$*",
     // The subscribers, history and indexes that Advanced Queuing keeps for a queue table.
     "AQ$_*_C", "AQ$_*_D", "AQ$_*_G", "AQ$_*_H", "AQ$_*_I", "AQ$_*_L", "AQ$_*_P", "AQ$_*_S", "AQ$_*_T",
     // Flashback archives.
     "SYS_FBA_HIST_9", "SYS_FBA_TCRV_9", "SYS_FBA_DDL_COLMAP_9",
     // The work tables of an online index build, the compression advisor and Data Pump.
     "SYS_JOURNAL_9", "CMP9$9", "SYS_EXPORT_FULL_9", "SYS_EXPORT_SCHEMA_9", "SYS_EXPORT_TABLE_9",
     "SYS_EXPORT_TABLESPACE_9", "SYS_EXPORT_TRANSPORTABLE_9", "SYS_IMPORT_FULL_9", "SYS_IMPORT_SCHEMA_9",
     "SYS_IMPORT_TABLE_9", "SYS_IMPORT_TABLESPACE_9", "SYS_IMPORT_TRANSPORTABLE_9"});

/// The tables that Oracle installs in SYSTEM.
constexpr auto systemTableNames = std::to_array<std::string_view>({"AQ$_INTERNET_AGENTS",
                                                                   "AQ$_INTERNET_AGENT_PRIVS",
                                                                   "AQ$_KEY_SHARD_MAP",
                                                                   "AQ$_QUEUES",
                                                                   "AQ$_QUEUE_TABLES",
                                                                   "AQ$_SCHEDULES",
                                                                   "AUD$",
                                                                   "DEF$_*",
                                                                   "LOGMNRC_*",
                                                                   "LOGMNRGGC_*",
                                                                   "LOGMNRP_*",
                                                                   "LOGMNR_*$",
                                                                   "LOGMNR_LOGMNR_BUILDLOG",
                                                                   "LOGSTDBY$*",
                                                                   "MVIEW$_ADV_*",
                                                                   "OL$",
                                                                   "OL$HINTS",
                                                                   "OL$NODES",
                                                                   "REPCAT$_*",
                                                                   "ROLLING$*"});

/// The characters that a wildcard other than * stands for; empty for a plain character.
std::string_view charactersOfWildcard(char wildcard) {
    switch (wildcard) {
    case '@':
        return "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    case '9':
        return "0123456789";
    case '%':
        return "0123456789ABCDEF";
    default:
        return {};
    }
}

bool fitsNamePattern(std::string_view name, std::string_view pattern) {
    if (name.empty() || pattern.empty()) {
        return name.empty() && pattern.empty();
    }
    const char next = pattern.front();
    if (next == '*') {
        return fitsNamePattern(name.substr(1), pattern.substr(1)) || fitsNamePattern(name.substr(1), pattern);
    }
    const std::string_view allowed = charactersOfWildcard(next);
    if (allowed.empty()) {
        return name.front() == next && fitsNamePattern(name.substr(1), pattern.substr(1));
    }
    const std::size_t taken = std::min(name.find_first_not_of(allowed), next == '@' ? 1 : name.size());
    return taken > 0 && fitsNamePattern(name.substr(taken), pattern.substr(1));
}

} // namespace

bool isOracleSchema(std::string_view owner) {
    // The schema of APEX is named after its release, as APEX_230200 or, before 3.2, FLOWS_030000.
    constexpr std::size_t releaseDigits = 6;
    return std::ranges::binary_search(oracleSchemas, owner) ||
           ((fitsNamePattern(owner, "APEX_9") || fitsNamePattern(owner, "FLOWS_9")) &&
            owner.size() - owner.find('_') == releaseDigits + 1);
}

bool isOracleTableName(std::string_view owner, std::string_view name) {
    // No name of Oracle's is longer, and the limit bounds the work of matching.
    constexpr std::size_t longestName = 128;
    const auto fits = [name](std::string_view pattern) { return fitsNamePattern(name, pattern); };
    if (isOracleSchema(owner)) {
        return true;
    }
    // This is asked for each change, so most names are ruled out before any pattern is tried.
    const bool mayBeGenerated = name.starts_with("SYS_") || name.find('$') != std::string_view::npos;
    return name.size() <= longestName && ((mayBeGenerated && std::ranges::any_of(generatedTableNames, fits)) ||
                                          (owner == "SYSTEM" && std::ranges::any_of(systemTableNames, fits)));
}

} // namespace redoscope
