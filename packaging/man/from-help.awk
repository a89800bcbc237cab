# Reads help texts, each after a line "@command NAME", and then a template. In that it replaces the lines @OPTIONS@,
# @COMMANDS@, @COMMON@ and @STATUS@.

function roff(text) {
    gsub(/\\/, "\\e", text)
    gsub(/-/, "\\-", text)
    gsub(/'/, "\\(aq", text)
    gsub(/"/, "\\(dq", text)
    return "\\&" text
}

# CLI11 pads a name to this column, and moves the description to the next line if the name is longer.
function addEntry(line,    column) {
    column = 30
    entry = ++entries
    owner[entry] = command
    list[entry] = heading
    head[entry] = substr(line, 3)
    if (match(head[entry], /  +/)) {
        body[entry] = substr(head[entry], RSTART + RLENGTH)
        head[entry] = substr(head[entry], 1, RSTART - 1)
    } else if (substr(line, column, 1) == " ") {
        unsplit[entry] = head[entry]
        body[entry] = substr(line, column + 1)
        head[entry] = substr(line, 3, column - 3)
    }
}

function continueEntry(line) {
    if (entry in unsplit) {
        head[entry] = unsplit[entry]
        body[entry] = ""
        delete unsplit[entry]
    }
    sub(/^ +/, "", line)
    body[entry] = body[entry] (body[entry] == "" ? "" : " ") line
}

function printEntry(at,    term, rules) {
    term = head[at]
    if (match(term, / (REQUIRED|Needs:|Excludes:)/)) {
        rules = substr(term, RSTART + 1)
        term = substr(term, 1, RSTART - 1)
        sub(/REQUIRED/, "Required", rules)
        gsub(/ (Needs|Excludes):/, ".&", rules)
    }
    if (term !~ /^-/) {
        sub(/ TEXT/, "", term)
    }
    gsub(/,-/, ", -", term)
    print ".TP\n.B " roff(term) "\n" roff(body[at]) (body[at] ~ /\.$/ ? "" : ".")
    if (rules != "") {
        print roff(rules) "."
    }
}

function isCommon(at) {
    return head[at] ~ /^-/ && uses[head[at], body[at]] * 2 > commands
}

function printCommand(name,    at, common, option) {
    print ".SS " roff(usage[name]) "\n" roff(summary[name]) "."
    for (at = 1; at <= entries; ++at) {
        if (owner[at] != name || list[at] == "Exit status:" || head[at] ~ /^-h,/) {
            continue
        }
        if (isCommon(at)) {
            option = head[at]
            sub(/ .*/, "", option)
            common = common (common == "" ? "" : ", ") option
        } else {
            printEntry(at)
        }
    }
    if (common != "") {
        print ".PP\nCommon options: " roff(common) "."
    }
}

function printOwn(pattern,    at) {
    for (at = 1; at <= entries; ++at) {
        if (owner[at] == "" && list[at] ~ pattern) {
            printEntry(at)
        }
    }
}

NR == FNR {
    if ($1 == "@command") {
        command = $2
        if (command != "") {
            names[++commands] = command
        }
    } else if (/^Usage: /) {
        usage[command] = substr($0, index($0, " " command " ") + 1)
    } else if (/^[A-Z][a-z ]*:$/) {
        heading = $0
    } else if (/^  [^ ]/) {
        addEntry($0)
    } else if (/^   +[^ ]/) {
        continueEntry($0)
    } else if (!(command in summary)) {
        summary[command] = $0
    }
    next
}

FNR == 1 {
    for (i = 1; i <= entries; ++i) {
        ++uses[head[i], body[i]]
    }
}

$0 == "@OPTIONS@" { printOwn("^(Options|Arguments):"); next }
$0 == "@STATUS@" { printOwn("^Exit status:"); next }

$0 == "@COMMANDS@" {
    for (i = 1; i <= commands; ++i) {
        printCommand(names[i])
    }
    next
}

$0 == "@COMMON@" {
    for (i = 1; i <= entries; ++i) {
        if (isCommon(i) && head[i] !~ /^-h,/ && !printed[head[i]]++) {
            printEntry(i)
        }
    }
    next
}

{ print }
