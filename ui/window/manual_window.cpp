#include "ui/window/manual_window.h"

#include "ui/theme/style.h"
#include "ui/theme/window_size.h"

#include <QDesktopServices>
#include <QFile>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolButton>

namespace buffsmith {
namespace {

constexpr int widestPicture = 800;

/// As GitHub makes them, since the same pages are read there.
QString anchorOfHeading(const QString& heading) {
    static const QRegularExpression punctuation("[^\\w\\- ]", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

/// Qt's Markdown has no anchors at its headings, and is set too tight to read.
class ManualPage : public QTextBrowser {
protected:
    void doSetSource(const QUrl& page, QTextDocument::ResourceType type) override {
        QTextBrowser::doSetSource(page, type);
        dress();
        scrollToAnchor(page.fragment());
    }

    void backward() override {
        QTextBrowser::backward();
        dress();
    }

    void forward() override {
        QTextBrowser::forward();
        dress();
    }

    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource) return QTextBrowser::loadResource(type, name);
        QImage picture(":" + source().resolved(name).path());
        const int widest = qRound(widestPicture * devicePixelRatioF());
        if (picture.width() > widest) picture = picture.scaledToWidth(widest, Qt::SmoothTransformation);
        picture.setDevicePixelRatio(std::max(1.0, static_cast<double>(picture.width()) / widestPicture));
        return picture;
    }

private:
    void dress() {
        QTextCursor whole(document());
        whole.beginEditBlock();
        document()->setDocumentMargin(22);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) dressBlock(block);
        for (QTextFrame* frame : document()->rootFrame()->childFrames())
            if (auto* table = qobject_cast<QTextTable*>(frame)) dressTable(*table);
        whole.endEditBlock();
    }

    static bool isCode(const QTextBlock& block) {
        return block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
    }

    static void dressBlock(const QTextBlock& block) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (isCode(block)) {
            format.setBackground(Theme::current().band);
            format.setNonBreakableLines(false);
            format.setTopMargin(isCode(block.previous()) ? 0 : 10);
            format.setBottomMargin(isCode(block.next()) ? 0 : 10);
        } else if (format.headingLevel() > 0) {
            format.setTopMargin(block.position() == 0 ? 0 : 22);
            format.setBottomMargin(8);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOfHeading(block.text())});
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        } else if (!cursor.currentTable()) {
            format.setTopMargin(block.textList() ? 3 : 10);
            format.setBottomMargin(block.textList() ? 3 : 10);
        }
        cursor.setBlockFormat(format);
    }

    static void dressTable(QTextTable& table) {
        QTextTableFormat format = table.format();
        format.setBorderCollapse(true);
        format.setBorder(0);
        format.setCellSpacing(0);
        format.setCellPadding(5);
        format.setTopMargin(8);
        format.setBottomMargin(8);
        table.setFormat(format);
        for (int row = 0; row < table.rows(); ++row)
            for (int column = 0; column < table.columns(); ++column) {
                QTextTableCell cell = table.cellAt(row, column);
                QTextTableCellFormat ruled = cell.format().toTableCellFormat();
                ruled.setBottomBorder(1);
                ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                ruled.setBottomBorderBrush(Theme::current().line);
                ruled.setRightPadding(14);
                cell.setFormat(ruled);
            }
    }
};

} // namespace

ManualWindow::ManualWindow(QWidget* parent) : QWidget(parent, Qt::Window), m_page(new ManualPage) {
    setWindowTitle(tr("Buffsmith manual"));
    resizeWithinScreen(*this, {widestPicture + 70, 700});
    m_page->setOpenLinks(false);
    QToolButton* back = newButton(tr("Back"));
    QToolButton* contents = newButton(tr("Contents"));
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Find in this page"));
    back->setEnabled(false);
    back->setShortcut(QKeySequence::Back);

    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 8, 8, 0);
    row->addWidget(back);
    row->addWidget(contents);
    row->addStretch();
    row->addWidget(search);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(m_page);

    connect(back, &QToolButton::clicked, m_page, &QTextBrowser::backward);
    connect(contents, &QToolButton::clicked, this, [this] { showPage("README.md"); });
    connect(m_page, &QTextBrowser::backwardAvailable, back, &QToolButton::setEnabled);
    connect(m_page, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
    connect(search, &QLineEdit::returnPressed, this, [this, search] {
        if (m_page->find(search->text())) return;
        m_page->moveCursor(QTextCursor::Start);
        m_page->find(search->text());
    });
    new QShortcut(QKeySequence::Find, this, [search] { search->setFocus(); });
    new QShortcut(QKeySequence::Close, this, [this] { close(); });
}

void ManualWindow::showPage(const QString& page) {
    show();
    raise();
    activateWindow();
    m_page->setSource(QUrl("qrc:/docs/" + page));
    m_page->setFocus();
}

void ManualWindow::follow(const QUrl& link) {
    const QUrl target = m_page->source().resolved(link);
    if (target.scheme() != "qrc") {
        QDesktopServices::openUrl(target);
    } else if (target.path().endsWith(".buff.json")) {
        emit exampleWanted(target.fileName());
    } else if (target.path().endsWith(".md") && QFile::exists(":" + target.path())) {
        m_page->setSource(target);
    }
}

} // namespace buffsmith
