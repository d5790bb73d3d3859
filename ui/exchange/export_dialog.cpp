#include "ui/exchange/export_dialog.h"

#include "engine/common/files.h"
#include "engine/design/path.h"
#include "engine/exchange/code/dst_lists.h"
#include "ui/document/qt_text.h"
#include "ui/document/settings.h"
#include "ui/exchange/exchange_problems.h"
#include "ui/exchange/export_preview.h"
#include "ui/theme/questions.h"
#include "ui/theme/style.h"
#include "ui/theme/window_size.h"

#include <QtWidgets>

namespace buffsmith {

ExportDialog::ExportDialog(Workbench& workbench, QWidget* parent)
    : QDialog(parent), m_workbench(workbench), m_target(new QComboBox), m_help(newLabel({}, Look::Faint)),
      m_variant(newLabel({}, Look::Warning)), m_headers(new QComboBox),
      m_allEffects(new QCheckBox(tr("The whole design"))), m_effects(new QListWidget), m_gameLists(new QTreeWidget),
      m_preview(new ExportPreview), m_verdict(newLabel()), m_problems(new ExchangeProblems),
      m_acceptsLosses(new QCheckBox(tr("I accept these differences"))), m_folder(new QLineEdit),
      m_export(new QPushButton(tr("Export"))) {
    setWindowTitle(tr("Export"));
    resizeWithinScreen(*this, {1040, 640});
    auto* columns = new QHBoxLayout;
    columns->setSpacing(16);
    columns->addLayout(makeChoices(), 3);
    columns->addLayout(makeOutcome(), 7);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    layout->addLayout(makeFooter());

    connect(m_target, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(m_headers, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(m_allEffects, &QCheckBox::clicked, this, [this] {
        const QSignalBlocker quiet(m_effects);
        for (int row = 0; row < m_effects->count(); ++row) m_effects->item(row)->setCheckState(Qt::Unchecked);
        refresh();
    });
    connect(m_effects, &QListWidget::itemChanged, this, [this] {
        m_allEffects->setChecked(false);
        refresh();
    });
    connect(&workbench, &Workbench::inputsChanged, this, &ExportDialog::refresh);
    connect(m_acceptsLosses, &QCheckBox::toggled, this, &ExportDialog::updateButton);
    connect(&m_job, &BackgroundJob::failed, this, [this](const Problems& problems) {
        m_verdict->setText(tr("The design cannot be exported until this is put right:"));
        showOutcome(std::nullopt, problems);
    });
    refresh();
}

QLayout* ExportDialog::makeChoices() {
    m_target->setObjectName("target");
    m_target->setAccessibleName(tr("Export to"));
    for (const ExportTarget& each : exportTargets()) m_target->addItem(translated(each.title), toQt(each.name));
    m_target->setCurrentIndex(std::max(0, m_target->findData(preferences().value("export/target"))));
    m_help->setWordWrap(true);
    m_variant->setObjectName("variant");
    m_variant->setWordWrap(true);
    m_headers->setAccessibleName(tr("Headers"));
    m_headers->addItems({tr("Plain headers"), tr("Luban headers")});
    m_allEffects->setObjectName("whole");
    m_allEffects->setChecked(true);
    m_effects->setObjectName("effects");
    m_effects->setAccessibleName(tr("Effects"));
    for (const Value& effect : m_workbench.design()["effects"].items()) {
        auto* item = new QListWidgetItem(toQt(entryTitle(effect)), m_effects);
        item->setData(Qt::UserRole, toQt(entryName(effect)));
        item->setCheckState(Qt::Unchecked);
    }
    m_gameLists->setHeaderLabels({tr("Stat"), tr("The game's list")});
    m_gameLists->setRootIsDecorated(false);
    m_gameLists->header()->setSectionResizeMode(QHeaderView::Stretch);

    auto* layout = new QVBoxLayout;
    layout->addWidget(newLabel(tr("Export to"), Look::Strong));
    layout->addWidget(m_target);
    layout->addWidget(m_help);
    layout->addWidget(m_variant);
    layout->addWidget(m_headers);
    layout->addWidget(m_gameLists, 1);
    layout->addSpacing(8);
    layout->addWidget(m_allEffects);
    layout->addWidget(newLabel(tr("Or these effects, with what they need:"), Look::Faint));
    layout->addWidget(m_effects, 1);
    return layout;
}

QLayout* ExportDialog::makeOutcome() {
    m_acceptsLosses->setObjectName("accept");
    m_verdict->setWordWrap(true);
    auto* layout = new QVBoxLayout;
    layout->addWidget(m_preview, 1);
    layout->addWidget(m_verdict);
    layout->addWidget(m_problems);
    layout->addWidget(m_acceptsLosses);
    return layout;
}

QLayout* ExportDialog::makeFooter() {
    m_folder->setObjectName("folder");
    m_folder->setPlaceholderText(tr("The folder to write the files into"));
    m_folder->setText(preferences().value("export/folder").toString());
    auto* browse = new QPushButton(tr("Choose…"));
    connect(browse, &QPushButton::clicked, this, &ExportDialog::chooseFolder);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_export->setObjectName("export");
    buttons->addButton(m_export, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);

    auto* layout = new QHBoxLayout;
    layout->addWidget(newLabel(tr("Folder")));
    layout->addWidget(m_folder, 1);
    layout->addWidget(browse);
    layout->addSpacing(24);
    layout->addWidget(buttons);
    return layout;
}

const ExportTarget& ExportDialog::target() const {
    return exportTargets()[m_target->currentIndex()];
}

ExportOptions ExportDialog::options() const {
    ExportOptions options{.headers = static_cast<HeaderStyle>(m_headers->currentIndex()),
                          .gameLists = {m_chosenLists.begin(), m_chosenLists.end()},
                          .seed = m_workbench.seed()};
    for (int row = 0; row < m_effects->count(); ++row)
        if (m_effects->item(row)->checkState() == Qt::Checked)
            options.effects.push_back(m_effects->item(row)->data(Qt::UserRole).toString().toStdString());
    return options;
}

void ExportDialog::refresh() {
    const std::string_view name = target().name;
    m_help->setText(translated(target().help));
    const Value& variants = m_workbench.design()["variants"];
    m_variant->setText(tr("With the changes of the variant %1.")
                           .arg(toQt(entryTitle(variants.at(findItem(variants, m_workbench.variant()))))));
    m_variant->setVisible(!m_workbench.variant().empty());
    m_headers->setVisible(name == "csv" || name == "xlsx");
    m_gameLists->setVisible(name == "dst");

    m_made.reset();
    updateButton();
    const ExportOptions chosen = options();
    if (!m_allEffects->isChecked() && chosen.effects.empty()) {
        m_job.cancel();
        m_verdict->setText(tr("Tick the effects to export."));
        return showOutcome(std::nullopt, {});
    }
    m_verdict->setText(tr("Making the files…"));
    setLook(m_verdict, Look::Faint);
    m_job.run(
        [design = m_workbench.design(), variant = m_workbench.variant(), name, chosen](const RunControl& control) {
            const CheckedDesign checked = CheckedDesign(design).changed(variant);
            ExportOptions stoppable = chosen;
            stoppable.stop = control.stop;
            return std::pair(checked, exportDesign(checked, name, stoppable));
        },
        [this](std::pair<CheckedDesign, Export> answer) {
            if (target().name == "dst" && m_gameLists->topLevelItemCount() == 0) showGameLists(answer.first);
            const Problems losses = answer.second.losses;
            m_verdict->setText(losses.empty() ? tr("Everything is carried as it is.")
                                              : tr("This target cannot carry the following:"));
            showOutcome(std::move(answer.second), losses);
        });
}

/// For the stats that effects modify.
void ExportDialog::showGameLists(const CheckedDesign& design) {
    const std::map<std::string_view, QString> titles{{"damage", tr("Damage dealt")},
                                                     {"damage_taken", tr("Damage taken")},
                                                     {"absorb", tr("Absorption")},
                                                     {"speed", tr("Speed")}};
    const std::vector<const DstList*> lists = dstListsOfStats(design.names(), {});
    std::map<int, std::string> stats;
    for (const Value& effect : design.value()["effects"].items())
        for (const Value& modifier : effect["modifiers"].items())
            stats.emplace(design.names().find(Kind::Stat, modifier["stat"].text()), modifier["stat"].text());
    for (const auto& [index, stat] : stats) {
        auto* choice = new QComboBox;
        choice->setObjectName("list of " + toQt(stat));
        choice->addItem(tr("None"), "none");
        for (const DstList& list : dstLists()) choice->addItem(titles.at(list.name), toQt(list.name));
        if (lists[index]) choice->setCurrentIndex(choice->findData(toQt(lists[index]->name)));
        m_gameLists->setItemWidget(new QTreeWidgetItem(m_gameLists, {toQt(design.titleOf(Kind::Stat, stat))}), 1,
                                   choice);
        connect(choice, &QComboBox::currentIndexChanged, this, [this, choice, name = stat] {
            m_chosenLists[name] = choice->currentData().toString().toStdString();
            refresh();
        });
    }
}

void ExportDialog::showOutcome(std::optional<Export> made, const Problems& problems) {
    m_made = std::move(made);
    m_preview->setFiles(m_made ? m_made->files : std::vector<ExportedFile>());
    m_problems->setProblems(m_workbench.design(), problems);
    setLook(m_verdict, problems.empty() ? Look::Faint : m_made ? Look::Warning : Look::Bad);
    m_acceptsLosses->setChecked(false);
    m_acceptsLosses->setVisible(m_made && !problems.empty());
    updateButton();
}

void ExportDialog::updateButton() {
    m_export->setEnabled(m_made && (m_made->losses.empty() || m_acceptsLosses->isChecked()));
}

bool ExportDialog::chooseFolder() {
    const QScopedValueRollback asking(m_isAsking, true);
    const QString folder = QFileDialog::getExistingDirectory(this, windowTitle(), m_folder->text());
    if (!folder.isEmpty()) m_folder->setText(QDir::toNativeSeparators(folder));
    return !folder.isEmpty();
}

QStringList ExportDialog::source() const {
    QStringList parts{toQt(entryTitle(m_workbench.design())), toQt(m_workbench.variant())};
    for (const std::string& effect : options().effects) parts << toQt(effect);
    return parts;
}

/// Exporting the same thing to the same place again is meant to replace; other files may be someone's own.
bool ExportDialog::mayReplaceFiles() {
    const QSettings settings = preferences();
    if (settings.value("export/folder") == m_folder->text() &&
        settings.value("export/target") == m_target->currentData() &&
        settings.value("export/source").toStringList() == source())
        return true;
    QStringList names;
    for (const ExportedFile& file : m_made->files)
        if (QDir(m_folder->text()).exists(toQt(file.name))) names << toQt(file.name);
    return names.isEmpty() || ask(this, tr("Replace these files in %1?").arg(m_folder->text()), names.join(", "),
                                  {{tr("Cancel"), QMessageBox::RejectRole},
                                   {tr("Replace"), QMessageBox::DestructiveRole}}) == QMessageBox::DestructiveRole;
}

bool ExportDialog::isClearedToWrite() {
    if (!QDir::isAbsolutePath(m_folder->text()) && !chooseFolder()) return false;
    const QScopedValueRollback asking(m_isAsking, true);
    // The design can be reloaded from disk while a question is open.
    return m_export->isEnabled() && mayReplaceFiles() && m_export->isEnabled();
}

// A second key can come before a question's loop has ended, and closing would delete the dialog from under it.
void ExportDialog::reject() {
    if (!m_isAsking) QDialog::reject();
}

void ExportDialog::accept() {
    if (m_isAsking || !isClearedToWrite()) return;
    try {
        writeExport(*m_made, pathFromUtf8(m_folder->text().toStdString()), m_acceptsLosses->isChecked());
    } catch (const DesignError& error) {
        m_verdict->setText(translated(error));
        return setLook(m_verdict, Look::Bad);
    }
    QSettings settings = preferences();
    settings.setValue("export/target", m_target->currentData());
    settings.setValue("export/folder", m_folder->text());
    settings.setValue("export/source", source());
    emit announced(tr("Exported %1 to %2").arg(m_target->currentText(), m_folder->text()));
    QDialog::accept();
}

} // namespace buffsmith
