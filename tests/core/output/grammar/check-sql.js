// Usage: node check-sql.js FILE...
//
// Reads SQL*Plus scripts as SQL*Plus would, and parses each statement with a grammar that is not ours. It prints each
// syntax error, and how many different statements each file has. The status is 1 after an error.

import { readFileSync } from "node:fs";
import process from "node:process";
import { getParserFromInput } from "@griffithswaite/ts-plsql-parser";

/** @typedef {{line: number, text: string}} Statement */

const sqlPlusCommand = /^\s*(btitle|clear|column|define|prompt|set|show|spool|ttitle|undefine|variable|whenever)\s/i;
const blockStart = /^\s*(begin|declare)\b/i;

/**
 * A block ends at a line with a slash, and any other statement at a semicolon that ends a line.
 * @param {string} script
 * @returns {{statements: Statement[], unfinished?: Statement}}
 */
function splitScript(script) {
    /** @type {Statement[]} */
    const statements = [];
    /** @type {Statement | undefined} */
    let open;
    for (const [index, line] of script.split("\n").entries()) {
        if (!open && (/^\s*(--|$)/.test(line) || sqlPlusCommand.test(line))) {
            continue;
        }
        open ??= { line: index + 1, text: "" };
        const isSlash = line.trim() === "/";
        open.text += isSlash ? "" : `${line}\n`;
        if (isSlash || (!blockStart.test(open.text) && line.trimEnd().endsWith(";"))) {
            statements.push(open);
            open = undefined;
        }
    }
    return { statements, unfinished: open };
}

/**
 * The script with the values that DEFINE gives its substitution variables, and again with those that a query gives them
 * on a newer release, in the form `then 'value' else '&name'`.
 * @param {string} script
 * @returns {string[]}
 */
function substituted(script) {
    const defined = new Map([...script.matchAll(/^define (\w+) = "(.*)"$/gm)].map(([, name, value]) => [name, value]));
    const queried = new Map(defined);
    for (const [, value, name] of script.matchAll(/then '((?:[^']|'')*)'\s+else '&(\w+)'/g)) {
        queried.set(name, value.replaceAll("''", "'"));
    }
    // Within quotes a value is only text, whatever it holds.
    const variable = /(?<!')&(\w+)/g;
    return [defined, queried].map((values) => script.replace(variable, (whole, name) => values.get(name) ?? whole));
}

/**
 * @param {Statement} statement
 * @returns {string | undefined} The first error, after the number of its line.
 */
function syntaxError(statement) {
    /** @type {string[]} */
    const errors = [];
    const listener = {
        /** @type {(recognizer: unknown, symbol: unknown, line: number, column: number, message: string) => void} */
        syntaxError(recognizer, symbol, line, column, message) {
            errors.push(`${statement.line + line - 1}:${column + 1}: ${message.slice(0, 200)}`);
        },
        reportAmbiguity() {},
        reportAttemptingFullContext() {},
        reportContextSensitivity() {},
    };
    const parser = getParserFromInput(statement.text);
    const lexer = /** @type {import("antlr4").CommonTokenStream} */ (parser.getTokenStream()).tokenSource;
    // By default the lexer only prints a character that it does not know, and goes on.
    for (const recognizer of [parser, lexer]) {
        recognizer.removeErrorListeners();
        recognizer.addErrorListener(listener);
    }
    const tree = parser.sql_script();
    // The grammar knows some SQL*Plus commands too, and needs no semicolon before them.
    if (errors.length === 0 && (tree.unit_statement_list().length !== 1 || tree.sql_plus_command_list().length > 0)) {
        return `${statement.line}:1: not one statement`;
    }
    return errors[0];
}

/**
 * @param {string} path
 * @returns {boolean} Whether all of it parses.
 */
function checkFile(path) {
    const seen = new Set();
    /** @type {Set<string>} */
    const errors = new Set();
    for (const script of substituted(readFileSync(path, "utf8"))) {
        const { statements, unfinished } = splitScript(script);
        for (const statement of statements) {
            const error = seen.has(statement.text) ? undefined : syntaxError(statement);
            seen.add(statement.text);
            if (error) {
                errors.add(error);
            }
        }
        if (unfinished) {
            errors.add(`${unfinished.line}:1: the statement has no end`);
        }
    }
    for (const error of errors) {
        process.stderr.write(`${path}:${error}\n`);
    }
    process.stdout.write(`${seen.size} ${path}\n`);
    return errors.size === 0;
}

process.exitCode = process.argv.slice(2).map(checkFile).every(Boolean) ? 0 : 1;
