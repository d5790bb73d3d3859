#pragma once

#include <QWidget>

class QTextBrowser;

namespace buffsmith {

/// The manual, read from the pages inside the program.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent = nullptr);

    /// A page of docs/, such as `rules.md#gates`.
    void showPage(const QString& page);

signals:
    void exampleWanted(const QString& fileName);

private:
    void follow(const QUrl& link);

    QTextBrowser* m_page;
};

} // namespace buffsmith
