#include "ui/window/library.h"

#include "engine/design/json.h"
#include "engine/design/path.h"
#include "engine/edit/arrange.h"
#include "engine/edit/item_path.h"
#include "engine/edit/new_entry.h"
#include "engine/edit/rename.h"
#include "engine/edit/transfer.h"
#include "engine/edit/uses.h"
#include "ui/document/qt_text.h"
#include "ui/editors/draft.h"
#include "ui/editors/places.h"
#include "ui/theme/questions.h"
#include "ui/theme/style.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QVBoxLayout>
#include <ranges>

namespace buffsmith {
namespace {

bool canBeMuted(std::string_view path) {
    return findField(findField(Kind::Design, firstSteps(path, 1))->kind, "off") != nullptr;
}

} // namespace

Library::Library(Workbench& workbench, Runner& runner, QWidget* parent)
    : QFrame(parent), m_workbench(workbench), m_filter(new QLineEdit), m_tree(new LibraryTree(workbench, runner)) {
    setLook(this, Look::Card);
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter"));
    m_filter->setClearButtonEnabled(true);
    m_filter->installEventFilter(this);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 7, 6, 5);
    column->setSpacing(8);
    column->addWidget(m_filter);
    column->addWidget(m_tree);
    setFocusProxy(m_tree);
    makeActions();

    connect(m_filter, &QLineEdit::textChanged, m_tree, &LibraryTree::setFilter);
    connect(&workbench.document(), &Document::wasReset, m_filter, &QLineEdit::clear);
    connect(m_tree, &LibraryTree::addWanted, this, &Library::add);
    connect(m_tree, &LibraryTree::choiceChanged, this, &Library::updateActions);
    connect(&m_tree->entries(), &LibraryModel::renameWanted, this, &Library::rename);
    connect(&m_tree->entries(), &LibraryModel::moveWanted, this, &Library::moveEntry);
    connect(&m_tree->entries(), &LibraryModel::carryWanted, this, &Library::carry);
}

void Library::makeActions() {
    const auto action = [this](const QString& text, const QKeySequence& keys, const auto& command) {
        QAction* added = m_tree->addAction(text, keys);
        added->setShortcutContext(Qt::WidgetShortcut);
        connect(added, &QAction::triggered, this, command);
        return added;
    };
    const auto separate = [this] { m_tree->addAction(QString())->setSeparator(true); };

    auto* kinds = new QMenu(tr("&Add"), this);
    for (int row = 1; row < m_tree->entries().rowCount(); ++row) {
        const Field* list = m_tree->entries().listAt(m_tree->entries().index(row, 0));
        QString noun = translated(infoOf(list->kind).noun);
        kinds->addAction(noun.replace(0, 1, noun.at(0).toUpper()), this, [this, list] { add(list->name); });
    }
    m_tree->addAction(kinds->menuAction());
    action(tr("Add a&nother"), Qt::Key_Insert, [this] {
        const Field* list = m_tree->entries().listAt(m_tree->currentIndex());
        add(list ? list->name : "units");
    });
    m_actionsOnAny << action(tr("D&uplicate"), Qt::CTRL | Qt::Key_D, &Library::duplicateSelected);
    m_actionsOnOne << action(tr("Rena&me"), Qt::Key_F2, [this] { m_tree->edit(m_tree->currentIndex()); });
    m_mute = action(tr("Mute"), Qt::CTRL | Qt::Key_M, &Library::muteSelected);
    m_mute->setCheckable(true);
    m_actionsOnOne << action(tr("Move up"), Qt::ALT | Qt::Key_Up, [this] { moveSelected(-1); });
    m_actionsOnOne << action(tr("Move down"), Qt::ALT | Qt::Key_Down, [this] { moveSelected(1); });
    separate();
    m_actionsOnAny << action(tr("Cu&t"), QKeySequence::Cut, [this] {
        copySelected();
        deleteSelected();
    });
    m_actionsOnAny << action(tr("&Copy"), QKeySequence::Copy, &Library::copySelected);
    action(tr("&Paste"), QKeySequence::Paste, &Library::paste);
    m_actionsOnAny << action(tr("&Delete"), QKeySequence::Delete, &Library::deleteSelected);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    updateActions();
}

void Library::updateActions() {
    const std::vector<std::string> paths = m_tree->selectedPaths();
    for (QAction* action : m_actionsOnAny) action->setEnabled(!paths.empty());
    for (QAction* action : m_actionsOnOne) action->setEnabled(paths.size() == 1);
    m_mute->setEnabled(!paths.empty() && std::ranges::all_of(paths, canBeMuted));
    m_mute->setChecked(!paths.empty() && valueAt(m_workbench.design(), paths.front())["off"].isTrue());
}

void Library::focusFilter() {
    m_filter->setFocus();
    m_filter->selectAll();
}

bool Library::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Escape && key != Qt::Key_Down && key != Qt::Key_Return && key != Qt::Key_Enter)
        return QFrame::eventFilter(watched, event);
    if (key == Qt::Key_Escape) m_filter->clear();
    if (!m_filter->text().isEmpty()) m_tree->selectFirstEntry();
    m_tree->setFocus();
    return true;
}

bool Library::apply(const QString& description, const std::function<Edited(const Value&)>& edit) {
    try {
        const Edited edited = edit(m_workbench.design());
        m_workbench.document().edit(edited.design, description);
        if (edited.path.empty()) return true;
        if (!m_tree->entries().indexOf(edited.path).isValid()) m_filter->clear();
        m_workbench.select(edited.path);
        return true;
    } catch (const DesignError& error) {
        // Later, since a name is refused while its field is closing.
        QTimer::singleShot(0, this, [this, description, cause = translated(error)] {
            tellOfFailure(this, tr("Not done: %1").arg(description), cause);
        });
        return false;
    }
}

QString Library::titleAt(std::string_view path) const {
    return toQt(entryTitle(valueAt(m_workbench.design(), path)));
}

QString Library::titleOfSelected() const {
    const std::vector<std::string> paths = m_tree->selectedPaths();
    return paths.size() == 1 ? titleAt(paths.front()) : tr("%1 entries").arg(paths.size());
}

void Library::add(std::string_view list) {
    const QString noun = translated(infoOf(findField(Kind::Design, list)->kind).noun);
    m_filter->clear();
    if (!apply(tr("Add %1").arg(noun), [&](const Value& design) { return withNewEntry(design, list); })) return;
    m_tree->setFocus();
    m_tree->edit(m_tree->currentIndex());
}

void Library::rename(const std::string& path, const QString& name) {
    apply(tr("Rename %1").arg(titleAt(path)),
          [&](const Value& design) { return renamed(design, path, nameFromText(name)); });
}

void Library::moveEntry(const std::string& path, std::size_t place) {
    apply(tr("Move %1").arg(titleAt(path)), [&](const Value& design) { return movedItem(design, path, place); });
}

void Library::moveSelected(int offset) {
    const QModelIndex current = m_tree->currentIndex();
    const LibraryModel& entries = m_tree->entries();
    const LibraryModel::Row* neighbour = entries.rowAt(current.siblingAtRow(current.row() + offset));
    if (neighbour) moveEntry(entries.pathAt(current), neighbour->place);
}

void Library::carry(const std::string& carrierPath, const std::string& path) {
    apply(tr("Give %1 to %2").arg(titleAt(path), titleAt(carrierPath)),
          [&](const Value& design) { return Edited{withCarried(design, carrierPath, path), carrierPath}; });
}

void Library::duplicateSelected() {
    apply(tr("Duplicate %1").arg(titleOfSelected()), [paths = m_tree->selectedPaths()](const Value& design) {
        Edited edited{design, {}};
        for (const std::string& path : std::views::reverse(paths)) edited = duplicated(edited.design, path);
        return edited;
    });
}

void Library::muteSelected(bool isMuted) {
    apply((isMuted ? tr("Mute %1") : tr("Unmute %1")).arg(titleOfSelected()), [&](Value design) {
        for (const std::string& path : m_tree->selectedPaths())
            design = withValue(design, path + ".off", isMuted ? Value(true) : Value());
        return Edited{design, {}};
    });
}

void Library::deleteSelected() {
    constexpr std::size_t mostUsesShown = 10;
    const std::vector<std::string> paths = m_tree->selectedPaths();
    const QString title = titleOfSelected();
    const std::vector<std::string> uses = usesOf(m_workbench.design(), paths);
    if (!uses.empty()) {
        QStringList lines{tr("It is used by:")};
        for (const std::string& use : uses | std::views::take(mostUsesShown))
            lines << "• " + pathInWords(m_workbench.design(), use);
        if (uses.size() > mostUsesShown) lines << tr("and %1 more").arg(uses.size() - mostUsesShown);
        lines << QString()
              << tr("It is taken off whatever carries it. Rules that still name it are listed as problems.");
        if (ask(this, tr("Delete %1?").arg(title), lines.join('\n'),
                {{tr("Delete"), QMessageBox::AcceptRole}, {tr("Cancel"), QMessageBox::RejectRole}}) !=
            QMessageBox::AcceptRole)
            return;
    }
    apply(tr("Delete %1").arg(title), [&](const Value& design) { return Edited{withoutEntries(design, paths), {}}; });
}

void Library::copySelected() {
    QGuiApplication::clipboard()->setText(toQt(toJson(copied(m_workbench.design(), m_tree->selectedPaths()))));
    emit announced(tr("Copied %1").arg(titleOfSelected()));
}

void Library::paste() {
    const std::string text = QGuiApplication::clipboard()->text().trimmed().toStdString();
    const bool isJson = text.starts_with('{');
    if (!isJson && text.find('\t') != std::string::npos) return emit tablePasted();
    apply(tr("Paste"), [&](const Value& design) { return pasted(design, isJson ? parseJson(text) : Value()); });
}

} // namespace buffsmith
