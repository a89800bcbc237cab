<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-oracle-redo-log">
    <comment>Oracle redo log</comment>
    <comment xml:lang="ja">Oracle REDOログ</comment>
    <comment xml:lang="ru">Журнал повтора Oracle</comment>
    <comment xml:lang="zh_CN">Oracle 重做日志</comment>
    <icon name="redoscope"/>
    <!-- The byte-order marker, then the block type. Data and control files have the same marker, but other types. -->
    <magic priority="60">
      <match type="big32" offset="28" value="0x7d7c7b7a">
        <match type="big16" offset="0" value="0x0022"/>
        <match type="big16" offset="0" value="0x0042"/>
        <match type="big16" offset="0" value="0x0082"/>
      </match>
      <match type="big32" offset="28" value="0x7a7b7c7d">
        <match type="big16" offset="0" value="0x0022"/>
        <match type="big16" offset="0" value="0x0042"/>
        <match type="big16" offset="0" value="0x0082"/>
      </match>
    </magic>
    <!-- Only Oracle's default names: *.log, *.dbf and *.arc belong to other formats too. -->
    <glob pattern="redo[0-9][0-9].log" weight="60"/>
    <glob pattern="o1_mf_*_.log" weight="60"/>
    <glob pattern="o1_mf_*_.arc" weight="60"/>
    <glob pattern="arch[0-9]_[0-9]*_[0-9]*.dbf" weight="60"/>
    <glob pattern="[0-9]_[0-9]*_[0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9]*.dbf" weight="60"/>
    <!-- GLib ignores the patterns above once an ending is known. These lose by name, but make it read the content. -->
    <glob pattern="*.log" weight="10"/>
    <glob pattern="*.dbf" weight="10"/>
  </mime-type>
  <mime-type type="application/x-redoscope-case">
    <comment>Redoscope case</comment>
    <comment xml:lang="ja">Redoscopeのケース</comment>
    <comment xml:lang="ru">Дело Redoscope</comment>
    <comment xml:lang="zh_CN">Redoscope 案例</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="redoscope"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="RDSC"/>
      </match>
    </magic>
    <glob pattern="*.redocase"/>
  </mime-type>
</mime-info>
