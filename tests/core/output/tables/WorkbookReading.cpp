#include "tests/core/output/tables/WorkbookReading.h"

#include "tests/support/Process.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace redoscope::test {
namespace {

constexpr const char* workbookReader = R"py(
import datetime, json, re, sys, zipfile
from xml.etree import ElementTree

archive = zipfile.ZipFile(sys.argv[1])
parts = {name: ElementTree.fromstring(archive.read(name)) for name in archive.namelist()}
styles = parts['xl/styles.xml']
formats = {'1': '0', '2': '0.00', '11': '0.00E+00', '49': '@'}
formats.update({f.get('numFmtId'): f.get('formatCode') for f in styles.findall('{*}numFmts/*')})

def style(cell):
    return styles.find('{*}cellXfs')[int(cell.get('s', 0))]

def is_bold(cell):
    return styles.find('{*}fonts')[int(style(cell).get('fontId'))].find('{*}b') is not None

def shown(cell):
    if cell.find('{*}f') is not None:
        return 'f:'
    if cell.get('t') == 'inlineStr':
        node = cell.find('{*}is/{*}t')
        text = node.text if node.get('{http://www.w3.org/XML/1998/namespace}space') else node.text.strip(' \t\n')
        text = re.sub('_x([0-9A-Fa-f]{4})_', lambda escape: chr(int(escape[1], 16)), text)
        assert len(text.encode('utf-16-le')) <= 2 * 32767
        return 's:' + text
    value = cell.findtext('{*}v')
    if value is None or cell.get('t') == 'b':
        return '' if value is None else 'b:' + value
    form = formats[style(cell).get('numFmtId')]
    if form.startswith('yyyy'):
        time = datetime.datetime(1899, 12, 30) + datetime.timedelta(milliseconds=round(float(value) * 86400000))
        return 'd:' + time.isoformat(' ', 'milliseconds')[:len(form)]
    return 'n:%.*{}'.format('E' if 'E' in form else 'f') % (form.split('E')[0].count('0') - 1, float(value))

def cells(row, count):
    found = [''] * count
    for cell in row:
        column = 0
        for letter in cell.get('r').rstrip('0123456789'):
            column = 26 * column + ord(letter) - ord('A') + 1
        found[column - 1] = shown(cell)
    return found

sheets = []
for number, entry in enumerate(parts['xl/workbook.xml'].find('{*}sheets'), 1):
    sheet = parts['xl/worksheets/sheet%d.xml' % number]
    rows = list(sheet.find('{*}sheetData'))
    assert [int(row.get('r')) for row in rows] == list(range(1, len(rows) + 1))
    assert sheet.find('{*}hyperlinks') is None
    is_frozen = sheet.find('.//{*}pane[@ySplit="1"][@state="frozen"]') is not None
    sheets.append({'name': entry.get('name'), 'rows': [cells(row, len(rows[0])) for row in rows],
                   'filter': ''.join(found.get('ref') for found in sheet.findall('{*}autoFilter')),
                   'header': is_frozen and all(map(is_bold, rows[0])),
                   'widths': [float(column.get('width')) for column in sheet.findall('{*}cols/*')]})
print(json.dumps(sheets))
)py";

} // namespace

const std::string& ReadSheet::at(std::size_t row, const std::string& title) const {
    const Row& titles = rows.at(0);
    return rows.at(row).at(static_cast<std::size_t>(std::ranges::find(titles, "s:" + title) - titles.begin()));
}

std::vector<ReadSheet> readWorkbook(const std::string& path) {
    const ProcessResult result = runProcess({"python3", "-c", workbookReader, path});
    if (result.status != 0) {
        throw std::runtime_error(path + ": " + result.errors);
    }
    const nlohmann::json found = nlohmann::json::parse(result.output);
    std::vector<ReadSheet> sheets;
    sheets.reserve(found.size());
    for (const nlohmann::json& sheet : found) {
        sheets.push_back({sheet["name"].get<std::string>(), sheet["rows"].get<std::vector<ReadSheet::Row>>(),
                          sheet["filter"].get<std::string>(), sheet["header"].get<bool>(),
                          sheet["widths"].get<std::vector<double>>()});
    }
    return sheets;
}

} // namespace redoscope::test
