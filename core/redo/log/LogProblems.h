#pragma once

#include "core/base/Problem.h"

namespace redoscope::problems {

// Whole files.
inline constexpr ProblemKind emptyFile{"empty_file", Severity::Error, msg("the file is empty")};
inline constexpr ProblemKind notRedo{"not_redo", Severity::Error,
                                     msg("not an Oracle redo log: it does not begin with a redo file header")};
inline constexpr ProblemKind otherOracleFile{
    "other_oracle_file", Severity::Error,
    msg("an Oracle file, but not a redo log; a data file, control file or backup piece looks like this. "
        "Get logs out of a backup with RMAN's RESTORE ARCHIVELOG")};
inline constexpr ProblemKind damengArchive{
    "dameng_archive", Severity::Error,
    msg("named like a Dameng archive log, whose format is not public and is not read. Export it instead: in disql, "
        "call "
        "DBMS_LOGMNR.ADD_LOGFILE and START_LOGMNR, run the script that 'redoscope-cli export-script disql' prints, and "
        "open the file that it writes")};
inline constexpr ProblemKind compressedFile{"compressed_file", Severity::Error,
                                            msg("compressed with {0}; unpack it, then open the result")};
inline constexpr ProblemKind headerCut{
    "header_cut", Severity::Error, msgN("the file is cut short: it ends after {0} {0|byte|bytes}, inside its headers")};
inline constexpr ProblemKind headerLost{"header_lost", Severity::Error, msg("the header is damaged: {0}")};
inline constexpr ProblemKind headerChecksum{
    "header_checksum", Severity::Warning,
    msg("the header fails its checksum, so what it says of the log may be wrong")};
inline constexpr ProblemKind headerBeyondRepair{
    "header_lost", Severity::Error,
    msg("the header is lost, and too little redo is left to tell the layout of its records")};
inline constexpr ProblemKind fileHeaderRebuilt{
    "header_rebuilt", Severity::Warning,
    msg("the file header is lost or damaged; the block size and byte order are taken from the other blocks")};
inline constexpr ProblemKind headerFromSibling{"header_rebuilt", Severity::Warning,
                                               msg("the log header is lost or damaged; its blocks are of sequence {0}, "
                                                   "and it is taken to have the database, thread and version of {1}")};
inline constexpr ProblemKind headerFromRedo{
    "header_rebuilt", Severity::Warning,
    msg("the log header is lost; its blocks are of sequence {0}, and its records have the layout of Oracle {1}. Its "
        "database and thread are unknown and count as 0; the log before or after it, opened with it, can tell them")};
inline constexpr ProblemKind endUnknown{"truncated", Severity::Warning,
                                        msg("without its header, nothing tells whether the log went on from here")};
inline constexpr ProblemKind blocksMoved{
    "blocks_moved", Severity::Warning,
    msg("bytes were cut out of the file or put into it; from here on, its blocks are found by their numbers")};
inline constexpr ProblemKind unpacksTooLarge{
    "unpacks_too_large", Severity::Error,
    msg("it would unpack to {0} MB, and the limit for a file of its size is {1} MB")};
inline constexpr ProblemKind truncated{"truncated", Severity::Warning,
                                       msgN("the file is cut short: it has {0} of its {1} {1|block|blocks}")};
inline constexpr ProblemKind neverUsed{"never_used", Severity::Notice, msg("an online log that has never been used")};
inline constexpr ProblemKind experimentalVersion{"experimental_version", Severity::Notice,
                                                 msg("support for Oracle {0} is experimental")};
inline constexpr ProblemKind filesSkipped{"files_passed_over", Severity::Notice, msg("skipped: not a redo log")};

// Sets of logs.
inline constexpr ProblemKind noLogs{"no_logs", Severity::Error, msg("no redo log found")};
inline constexpr ProblemKind noSuchDatabase{"no_such_database", Severity::Error,
                                            msg("no log is of the database or incarnation asked for")};
inline constexpr ProblemKind duplicate{"duplicate", Severity::Notice,
                                       msg("thread {0}, sequence {1} is also in {2}, which is read instead")};
inline constexpr ProblemKind conflictingDuplicate{
    "conflicting_duplicate", Severity::Warning,
    msg("claims to be thread {0}, sequence {1}, like {2}, but covers other SCNs; it is not read")};
inline constexpr ProblemKind otherDatabase{
    "other_database", Severity::Warning,
    msg("belongs to database {0} (DBID {1}), not to {2} (DBID {3}); logs of two databases are not read together")};
inline constexpr ProblemKind otherIncarnation{
    "other_incarnation", Severity::Warning,
    msg("belongs to the incarnation with resetlogs id {0}, which does not lead to incarnation {1}; it is not read")};
inline constexpr ProblemKind abandonedRedo{
    "abandoned_redo", Severity::Notice,
    msg("redo from SCN {0} on was abandoned by a RESETLOGS and is not read; choose incarnation {1} to see it")};
inline constexpr ProblemKind missingLogs{"gap", Severity::Warning,
                                         msg("thread {0} lacks sequence {1} before this log (SCN {2} to {3})")};
inline constexpr ProblemKind scnGap{
    "gap", Severity::Warning, msg("this log of thread {0} begins at SCN {2}, but the one before ends at SCN {1}")};
inline constexpr ProblemKind openLogFollowed{
    "gap", Severity::Warning,
    msg("sequence {1} of thread {0}, before this log, was copied while it was still being written")};
inline constexpr ProblemKind unevenThreads{
    "uneven_threads", Severity::Notice,
    msg("the threads cover different SCNs; all of them are present only from SCN {0} to {1}")};

// Blocks. {0} is the number of blocks in a row that have the fault.
inline constexpr ProblemKind badChecksum{"bad_checksum", Severity::Warning,
                                         msgN("wrong checksum; {0} {0|block|blocks} skipped")};
inline constexpr ProblemKind zeroedBlock{"zeroed_block", Severity::Warning,
                                         msgN("only zeros where redo should be; {0} {0|block|blocks} skipped")};
inline constexpr ProblemKind badBlockHeader{"bad_block_header", Severity::Warning,
                                            msgN("wrong block type or number; {0} {0|block|blocks} skipped")};
inline constexpr ProblemKind staleBlock{"stale_block", Severity::Warning,
                                        msgN("left from an older log sequence; {0} {0|block|blocks} skipped")};
inline constexpr ProblemKind overwrittenBlock{
    "overwritten_block", Severity::Warning, msgN("overwritten by a later log sequence; {0} {0|block|blocks} skipped")};
inline constexpr ProblemKind blocksMissing{"blocks_missing", Severity::Warning,
                                           msgN("cut out of the file; {0} {0|block|blocks} missing")};
inline constexpr ProblemKind packingDamaged{"packing_damaged", Severity::Warning,
                                            msg("{1}; any value from this file may be wrong")};
inline constexpr ProblemKind blocksVanished{
    "blocks_vanished", Severity::Warning,
    msgN("the file is cut short, or shrank after it was opened; {0} {0|block|blocks} skipped")};
inline constexpr ProblemKind blocksUnreadable{"blocks_unreadable", Severity::Warning,
                                              msgN("{1}; {0} {0|block|blocks} skipped")};
inline constexpr ProblemKind unfinishedLwn{
    "unfinished_write", Severity::Warning,
    msg("the open log ends inside an LWN (log write), which Oracle had not finished; its records are not mined")};

// Records.
inline constexpr ProblemKind badRecordLength{
    "bad_record_length", Severity::Warning,
    msg("a record has the impossible length {1}; the rest of the block is skipped")};
inline constexpr ProblemKind recordBoundary{"record_boundary", Severity::Warning,
                                            msg("a record does not end where the block says that the next one begins")};
inline constexpr ProblemKind recordCut{"record_cut", Severity::Warning, msg("the redo ends inside a record")};
inline constexpr ProblemKind badVectors{"bad_vectors", Severity::Warning,
                                        msg("the vectors of record {1} do not add up to its length; it is skipped")};
inline constexpr ProblemKind scnOutOfRange{"scn_out_of_range", Severity::Warning,
                                           msg("record {1} has SCN {2}, outside the range of its log; it is skipped")};
inline constexpr ProblemKind noRecordThere{"no_record_there", Severity::Warning,
                                           msg("no record can be read at offset {0}")};

} // namespace redoscope::problems
