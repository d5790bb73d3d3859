#include "ui/editors/name_list.h"

#include "engine/edit/arrange.h"
#include "engine/edit/new_entry.h"
#include "ui/document/qt_text.h"
#include "ui/editors/menus.h"
#include "ui/editors/places.h"
#include "ui/editors/row_list.h"
#include "ui/editors/text_field.h"

#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>

namespace buffsmith {
namespace {

class ReferenceRow final : public Editor {
public:
    ReferenceRow(Draft& draft, std::string path, Kind kind)
        : Editor(draft, std::move(path)), m_list(infoOf(kind).list), m_swatch(new Swatch),
          m_name(newButton({}, Look::Link)), m_sentence(newParagraph()) {
        const auto fillMenu = [this, &draft](QMenu& menu) {
            addItemActions(menu, draft, this->path(), ReferenceList::tr("Detach"));
        };
        QHBoxLayout* row = newRow(this, 4);
        row->addWidget(m_swatch, 0, Qt::AlignTop);
        row->addWidget(m_name, 0, Qt::AlignTop);
        m_sentence->setContentsMargins(0, 3, 0, 0);
        m_sentence->setAlignment(Qt::AlignLeft | Qt::AlignTop);
        row->addWidget(m_sentence, 1);
        row->addStretch();
        row->addWidget(withMenu(newItemMenuButton(), fillMenu), 0, Qt::AlignTop);
        setFocusProxy(m_name);
        connect(m_name, &QToolButton::clicked, this, [this, &draft] {
            setFocus();
            emit draft.placeWanted(meant());
        });
    }

protected:
    void sync() override {
        const Value& design = draft().design();
        const Value& entry = valueAt(design, meant());
        const QString title = toQt(entry.isObject() ? entryTitle(entry) : value().text());
        m_swatch->showThing(design, value().text());
        m_name->setText(withoutMnemonic(fontMetrics().elidedText(title, Qt::ElideRight, 130)));
        m_name->setEnabled(entry.isObject());
        showText(m_sentence, entry.isObject() ? toQt(translatedSentence(Place(design, meant()).entry()).whole) : "");
    }

private:
    std::string meant() const { return pathInside(m_list, value().text()); }

    std::string_view m_list;
    Swatch* m_swatch;
    QToolButton* m_name;
    QLabel* m_sentence;
};

} // namespace

NameList::NameList(Draft& draft, std::string path, const Field& field)
    : Editor(draft, std::move(path)), m_holdsTags(field.type == FieldType::Tags),
      m_rows(new RowList(3, [this](const std::string& key) { return newNameRow(pathOf(key)); })) {
    auto* adder = new TextField(draft, this->path(), [this](const QString& typed) { add(typed); });
    adder->setReader([] { return QString(); });
    adder->line()->setPlaceholderText(tr("Type to add one"));
    if (m_holdsTags) adder->setSuggestions([this, &draft] { return textsInUse(draft.names(), this->path()); });
    QVBoxLayout* column = newColumn(this, 3);
    column->addWidget(m_rows);
    column->addWidget(adder);
    setFocusProxy(adder->line());
}

void NameList::sync() {
    m_rows->setCount(value().items().size());
}

QWidget* NameList::newNameRow(const std::string& path) {
    const auto store = [this, path](const QString& typed) {
        if (!m_holdsTags) return draft().rename(path, typed);
        typed.isEmpty() ? draft().remove(path) : draft().set(path, typed.toStdString());
    };
    const auto fillMenu = [this, path](QMenu& menu) { addItemActions(menu, draft(), path, tr("Delete")); };
    auto* line = new QWidget;
    QHBoxLayout* row = newRow(line, 2);
    row->addWidget(new TextField(draft(), path, store), 1);
    row->addWidget(withMenu(newItemMenuButton(), fillMenu));
    return line;
}

void NameList::add(const QString& typed) {
    static const QRegularExpression comma("[,，、]");
    Value design = draft().design();
    for (const QString& part : typed.split(comma)) {
        const std::string text = part.trimmed().toStdString();
        if (text.empty() || (m_holdsTags && std::ranges::count(valueAt(design, path()).items(), text, entryName) > 0))
            continue;
        const std::string item = m_holdsTags ? text : uniqueName(design, path(), nameFromText(part));
        design = withItem(design, path(), std::string::npos, item).design;
    }
    draft().edit(design, Draft::tr("Add %1").arg(typed));
}

ReferenceList::ReferenceList(Draft& draft, std::string path, const Field& field)
    : ListEditor(draft, std::move(path)), m_kind(field.kind),
      m_rows(newItemRows([this](const std::string& item) { return new ReferenceRow(this->draft(), item, m_kind); })) {}

void ReferenceList::sync() {
    m_rows->setCount(value().items().size());
}

void ReferenceList::fillAddMenu(QMenu& menu) {
    addAttachActions(menu, draft(), path(), m_kind);
    if (m_kind == Kind::Effect) addPresetActions(menu, draft(), outerPath(path()), Preset::Group::Effect);
}

} // namespace buffsmith
