-- Exports the dictionary of an Oracle database, 11.2 to 23, for Redoscope.

-- It only reads: every statement is a SELECT on a catalog view, and it neither commits nor rolls back. The file that
-- it writes, redoscope-dictionary.txt in the current folder, holds names and types, but no rows and no passwords.

--   sqlplus USER@SERVICE
--   SQL> @export-dictionary.sql
--   SQL> exit

-- The user needs SELECT_CATALOG_ROLE. Use a session of its own, since the settings of SQL*Plus are not put back. In a
-- multitenant database, run it in each pluggable database that you need, and rename the file after each run.

set termout off
set echo off
whenever sqlerror continue none
set errorlogging off
set autotrace off
set markup html off
-- A client older than 12.2 does not know the next setting, and passes over it.
set markup csv off
set define "&"
set concat "."
set escape off
set verify off
set sqlcase mixed
set heading off
set feedback off
set timing off
set pause off
set pagesize 0
set linesize 4000
set wrap on
set recsep off
set tab off
set trimspool on
set arraysize 500
ttitle off
btitle off
clear breaks
clear computes
clear columns

-- What differs between releases. These are the values for 11.2, and the first query replaces them from 12.1 on.
define rs_container = "(select 0 con_id, null con_uid, null name from dual)"
define rs_invisible = "1 = 0"
define rs_identity = "(select null owner, null table_name, null column_name, null generation_type from dual)"
define rs_maintained = "null"
define rs_started = "99991231235959"
column rs_container new_value rs_container noprint
column rs_invisible new_value rs_invisible noprint
column rs_identity new_value rs_identity noprint
column rs_maintained new_value rs_maintained noprint
column rs_started new_value rs_started noprint

-- An error goes into the file, and Redoscope then refuses the file and shows the error.
spool redoscope-dictionary.txt
prompt redoscope-dictionary,3
prompt source,"Redoscope export","",snapshot

select case when major >= 12
            then '(select con_id, con_uid, name from v$containers where con_id = sys_context(''USERENV'', ''CON_ID''))'
            else '&rs_container'
       end rs_container,
       case when major >= 12 then 'user_generated = ''YES''' else '&rs_invisible' end rs_invisible,
       case when major >= 12 then 'dba_tab_identity_cols' else '&rs_identity' end rs_identity,
       case when major >= 12 then 'oracle_maintained' else '&rs_maintained' end rs_maintained,
       to_char(sysdate, 'YYYYMMDDHH24MISS', 'NLS_CALENDAR=GREGORIAN') rs_started
  from (select to_number(substr(version, 1, instr(version, '.') - 1)) major from v$instance);

-- Each row below is one line of the file. ASCIISTR and REPLACE escape what the client could convert or break.
-- The last row of each query shows that it was not interrupted.

select replace(replace(asciistr(
         'database,' || dbid || ',"' || name || '",,,' || current_scn
       ), chr(10), '\000A'), chr(13), '\000D')
  from v$database
union all select 'done' from dual;

select replace(replace(asciistr(
         'thread,' || thread#
       ), chr(10), '\000A'), chr(13), '\000D')
  from v$thread
 where status = 'OPEN'
union all select 'done' from dual;

select replace(replace(asciistr(
         'container,' || con_id || ',' || con_uid || ',"' || name || '"'
       ), chr(10), '\000A'), chr(13), '\000D')
  from &rs_container
union all select 'done' from dual;

select replace(replace(asciistr(
         'locale,' || nls_charset_id(d.value) || ',' || nls_charset_id(n.value) || ',"' || dbtimezone || '"'
       ), chr(10), '\000A'), chr(13), '\000D')
  from nls_database_parameters d, nls_database_parameters n
 where d.parameter = 'NLS_CHARACTERSET' and n.parameter = 'NLS_NCHAR_CHARACTERSET'
union all select 'done' from dual;

select replace(replace(asciistr(
         'user,' || user_id || ',"' || username || '"'
       ), chr(10), '\000A'), chr(13), '\000D')
  from dba_users
union all select 'done' from dual;

select replace(replace(asciistr(
         'dba-object,' || object_id || ',' || data_object_id || ',' || object_type || ',"' || owner || '","'
         || object_name || '","' || subobject_name || '"'
       ), chr(10), '\000A'), chr(13), '\000D')
  from dba_objects
 where object_id is not null
   and object_type in ('TABLE', 'TABLE PARTITION', 'TABLE SUBPARTITION', 'INDEX', 'INDEX PARTITION',
                       'INDEX SUBPARTITION', 'LOB', 'LOB PARTITION', 'LOB SUBPARTITION', 'CLUSTER', 'SEQUENCE')
union all select 'done' from dual;

-- TIMESTAMP is when the table's definition last changed. Unlike LAST_DDL_TIME, it is not moved by a grant.
select replace(replace(asciistr(
         'dba-table,"' || owner || '","' || object_name || '","' || altered || '",' || secondary || ',' || maintained
       ), chr(10), '\000A'), chr(13), '\000D')
  from (select o.owner, o.object_name, o.timestamp altered, o.secondary, &rs_maintained maintained
          from dba_objects o
         where o.object_type = 'TABLE')
union all select 'done' from dual;

select replace(replace(asciistr(
         'dba-mview-log,"' || log_owner || '","' || log_table || '"'
       ), chr(10), '\000A'), chr(13), '\000D')
  from dba_mview_logs
union all select 'done' from dual;

-- Unlike DBA_TAB_COLUMNS, this view has the hidden and unused columns, and the place of each in the stored row.
select replace(replace(asciistr(
         'dba-column,"' || owner || '","' || table_name || '","' || column_name || '",' || segment_column_id || ','
         || internal_column_id || ',' || column_id || ',"' || data_type || '","' || data_type_owner || '",'
         || data_length || ',' || data_precision || ',' || data_scale || ',' || nullable || ',' || default_length
         || ',' || hidden_column || ',' || virtual_column || ',' || char_used || ',' || char_length
       ), chr(10), '\000A'), chr(13), '\000D')
  from dba_tab_cols
 where (owner, table_name) in (select owner, object_name from dba_objects where object_type = 'TABLE')
union all select 'done' from dual;

-- From 12.1 on.
select replace(replace(asciistr(
         'dba-invisible-column,"' || owner || '","' || table_name || '","' || column_name || '"'
       ), chr(10), '\000A'), chr(13), '\000D')
  from dba_tab_cols
 where hidden_column = 'YES' and &rs_invisible
union all select 'done' from dual;

-- From 12.1 on.
select replace(replace(asciistr(
         'dba-identity-column,"' || owner || '","' || table_name || '","' || column_name || '"'
       ), chr(10), '\000A'), chr(13), '\000D')
  from &rs_identity
 where generation_type = 'ALWAYS'
union all select 'done' from dual;

-- From 12.1 on.
select replace(replace(asciistr(
         'dba-default-identity-column,"' || owner || '","' || table_name || '","' || column_name || '"'
       ), chr(10), '\000A'), chr(13), '\000D')
  from &rs_identity
 where generation_type <> 'ALWAYS'
union all select 'done' from dual;

-- Here and below, TRANSLATE takes the double quotes out of the name of an object type's attribute.
select replace(replace(asciistr(
         'dba-encrypted-column,"' || owner || '","' || table_name || '","' || translate(column_name, '."', '.')
         || '"'
       ), chr(10), '\000A'), chr(13), '\000D')
  from dba_encrypted_columns
union all select 'done' from dual;

select replace(replace(asciistr(
         'dba-cluster-key,"' || owner || '","' || table_name || '",' || key_columns
       ), chr(10), '\000A'), chr(13), '\000D')
  from (select owner, table_name, count(*) key_columns from dba_clu_columns group by owner, table_name)
union all select 'done' from dual;

select replace(replace(asciistr(
         'dba-overflow,"' || owner || '","' || table_name || '","' || iot_name || '"'
       ), chr(10), '\000A'), chr(13), '\000D')
  from dba_tables
 where iot_type = 'IOT_OVERFLOW'
union all select 'done' from dual;

select replace(replace(asciistr(
         'dba-index,"' || owner || '","' || index_name || '","' || table_owner || '","' || table_name || '",'
         || index_type
       ), chr(10), '\000A'), chr(13), '\000D')
  from dba_indexes
union all select 'done' from dual;

-- Only those of the table's owner, among which a name is unique.
select replace(replace(asciistr(
         'dba-unique-index-column,"' || i.table_owner || '","' || i.table_name || '","' || i.index_name || '",'
         || c.column_position || ',"' || translate(c.column_name, '."', '.') || '"'
       ), chr(10), '\000A'), chr(13), '\000D')
  from dba_indexes i, dba_ind_columns c
 where c.index_owner = i.owner and c.index_name = i.index_name and i.owner = i.table_owner
   and i.uniqueness = 'UNIQUE' and i.index_type in ('NORMAL', 'NORMAL/REV') and i.status in ('VALID', 'N/A')
union all select 'done' from dual;

select replace(replace(asciistr(
         'dba-constraint-column,"' || k.owner || '","' || k.table_name || '",' || k.constraint_type || ',"'
         || k.constraint_name || '",' || c.position || ',"' || translate(c.column_name, '."', '.') || '",'
         || k.validated || ',"' || k.r_owner || '","' || k.r_constraint_name || '",' || k.delete_rule
       ), chr(10), '\000A'), chr(13), '\000D')
  from dba_constraints k, dba_cons_columns c
 where c.owner = k.owner and c.constraint_name = k.constraint_name and c.table_name = k.table_name
   and k.constraint_type in ('P', 'U', 'R') and k.status = 'ENABLED' and c.position is not null
union all select 'done' from dual;

select replace(replace(asciistr(
         'dba-lob,"' || owner || '","' || table_name || '","' || translate(column_name, '."', '.') || '","'
         || segment_name || '"'
       ), chr(10), '\000A'), chr(13), '\000D')
  from dba_lobs
union all select 'done' from dual;

select replace(replace(asciistr(
         'dba-trigger,"' || table_owner || '","' || table_name || '","' || owner || '","' || trigger_name || '","'
         || trigger_type || '","' || trim(triggering_event) || '"'
       ), chr(10), '\000A'), chr(13), '\000D')
  from dba_triggers
 where status = 'ENABLED' and base_object_type like 'TABLE%'
union all select 'done' from dual;

-- The queries above may disagree about a table that had DDL while they ran, so Redoscope leaves it out.
select replace(replace(asciistr(
         'dba-changed,"' || owner || '","' || object_name || '"'
       ), chr(10), '\000A'), chr(13), '\000D')
  from dba_objects
 where object_type = 'TABLE'
   and last_ddl_time between to_date('&rs_started', 'YYYYMMDDHH24MISS', 'NLS_CALENDAR=GREGORIAN') and sysdate
union all select 'done' from dual;

prompt end,,21
spool off

clear columns
undefine rs_container
undefine rs_invisible
undefine rs_identity
undefine rs_maintained
undefine rs_started
set termout on
prompt Wrote redoscope-dictionary.txt. Check it with: redoscope-cli dictionary redoscope-dictionary.txt
