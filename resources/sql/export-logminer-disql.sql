-- Exports V$LOGMNR_CONTENTS of a Dameng database for Redoscope. NOT YET RUN ON A DATABASE: read it before you use it.

-- The logs hold row changes only if RLOG_APPEND_LOGIC was 1, 2 or 3 when they were written, and whole rows only at 2.
-- Mining belongs to one connection, so start it in the disql that runs this script:

--   SQL> DBMS_LOGMNR.ADD_LOGFILE('/path/to/ARCHIVE_LOCAL1_....log');
--   SQL> DBMS_LOGMNR.START_LOGMNR(OPTIONS => 16);
--   SQL> START export-logminer-disql.sql
--   SQL> DBMS_LOGMNR.END_LOGMNR();

-- It only reads. The file that it writes, redoscope-logminer.csv in the current folder, holds your data. disql has no
-- CSV mode, so the query puts in the commas and the quotes.

SET LINESHOW OFF
SET HEADING OFF
SET FEEDBACK OFF
SET TIMING OFF
SET ECHO OFF
SET PAGESIZE 0
SET LINESIZE 32767
SET TRIMSPOOL ON

-- By default disql turns the line breaks in a string into blanks, and cuts a long text at 800 bytes.
SET KEEPDATA ON
SET LONG 32767

SPOOL redoscope-logminer.csv REPLACE

SELECT 'SCN,START_SCN,COMMIT_SCN,TIMESTAMP,XID,OPERATION_CODE,ROLL_BACK,CSF,DATA_OBJ#,ROW_ID,'
    || 'USERNAME,SESSION_INFO,SEG_OWNER,TABLE_NAME,SQL_REDO,SQL_UNDO'
  FROM DUAL;

SELECT SCN || ',' || START_SCN || ',' || COMMIT_SCN || ',' || TO_CHAR("TIMESTAMP", 'YYYY-MM-DD HH24:MI:SS')
    || ',' || RAWTOHEX(XID) || ',' || OPERATION_CODE || ',' || ROLL_BACK || ',' || CSF || ',' || DATA_OBJ#
    || ',' || ROW_ID
    || ',"' || REPLACE(USERNAME, '"', '""') || '","' || REPLACE(SESSION_INFO, '"', '""')
    || '","' || REPLACE(SEG_OWNER, '"', '""') || '","' || REPLACE(TABLE_NAME, '"', '""')
    || '","' || REPLACE(SQL_REDO, '"', '""') || '","' || REPLACE(SQL_UNDO, '"', '""') || '"'
  FROM V$LOGMNR_CONTENTS;

SPOOL OFF
