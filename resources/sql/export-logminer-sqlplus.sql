-- Exports V$LOGMNR_CONTENTS of an Oracle database for Redoscope. NOT YET RUN ON A DATABASE: read it before you use it.

-- It needs SQL*Plus 12.2 or later, and a user who may use LogMiner. Start LogMiner in the same session first, without
-- COMMITTED_DATA_ONLY if you want to see rollbacks too:

--   SQL> exec dbms_logmnr.add_logfile('/path/to/log')
--   SQL> exec dbms_logmnr.start_logmnr(options => dbms_logmnr.dict_from_online_catalog)
--   SQL> @export-logminer-sqlplus.sql
--   SQL> exec dbms_logmnr.end_logmnr

-- In a multitenant database, connect to CDB$ROOT for all of this: ADD_LOGFILE works only there, and not in a pluggable
-- database. The export then has the changes of all containers, each with its name.

-- It changes nothing but the settings of its session. The file that it writes, redoscope-logminer.csv in the current
-- folder, holds your data. Set NLS_LANG to .AL32UTF8 before you start SQL*Plus.

set termout on
set echo off
set feedback off
set timing off
set heading on
set null ""
set numwidth 20
set arraysize 500
set trimspool on
set define "&"
set verify off
set long 32767
set linesize 32767
clear breaks
clear computes
clear columns

-- A server older than 12.1 has no containers, and lacks their columns.
define rs_container = "src_con_id, src_con_name"
column rs_container new_value rs_container noprint
select case when max(to_number(substr(version, 1, instr(version, '.') - 1))) < 12
            then 'null src_con_id, null src_con_name'
            else 'src_con_id, src_con_name'
       end rs_container
  from product_component_version
 where product like 'Oracle%';

-- LogMiner writes values in the formats of the session, and the default ones drop the time of day and the century.
alter session set nls_calendar = 'GREGORIAN';
alter session set nls_numeric_characters = '.,';
alter session set nls_date_format = 'SYYYY-MM-DD HH24:MI:SS';
alter session set nls_timestamp_format = 'SYYYY-MM-DD HH24:MI:SS.FF9';
alter session set nls_timestamp_tz_format = 'SYYYY-MM-DD HH24:MI:SS.FF9 TZR TZD';

-- A TIMESTAMP WITH LOCAL TIME ZONE is written without its zone, and Redoscope takes it for the database's.
alter session set time_zone = dbtimezone;

-- If LogMiner was not started, or you may not read its view, the error shows here.
select count(*) logminer_has_rows from v$logmnr_contents where rownum = 1;

-- From here on an error goes into the file, and Redoscope shows it.
set termout off
set markup csv on delimiter , quote on

spool redoscope-logminer.csv

-- The pieces of a long statement have to stay together, so there is no ORDER BY. A condition that you add should keep
-- the START, COMMIT and ROLLBACK rows, whose operation codes are 6, 7 and 36. It should also keep what ties a LOB to
-- its row, which may have no table name: all rows of code 9, and the INTERNAL rows (code 0) with a real ROW_ID.
select scn, start_scn, commit_scn, timestamp, commit_timestamp, xidusn, xidslt, xidsqn, pxidusn, pxidslt, pxidsqn,
       tx_name, operation, operation_code, rollback, info, seg_owner, table_name, row_id, data_obj#, &rs_container,
       username, session#, serial#, session_info, client_id, thread#, rbasqn, rbablk, rbabyte, rs_id, ssn,
       csf, sql_redo, sql_undo
  from v$logmnr_contents
 where operation_code <> 0 or table_name is not null or substr(row_id, 7) <> 'AAAAAAAAAAAA';

spool off
set markup csv off
undefine rs_container
set feedback on
set termout on
show sqlcode
prompt If that is 0, redoscope-logminer.csv is whole. Any other number is the ORA- error in which the file ends.
