#pragma once

#include "ui/shared/base/Banner.h"

namespace redoscope::ui {

class Actions;
class Document;

/// Says what one has to know about the open logs before trusting what is listed.
class DocumentBanner : public Banner {
    Q_OBJECT

public:
    DocumentBanner(Document& document, const Actions& actions);

private:
    void tellOfDatabases();
    void tellOfDictionary();
    void tellOfTypedNames();
    void tellOfProblems();

    Document& m_document;
    const Actions& m_actions;
};

} // namespace redoscope::ui
