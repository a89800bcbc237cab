# The scripts that export V$LOGMNR_CONTENTS are embedded here.
