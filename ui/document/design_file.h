#pragma once

#include "ui/document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace buffsmith {

/// Replaces the file in one step. A failure, a DesignError, leaves the old one as it was.
void saveBytes(const QString& file, std::string_view bytes);

/// The file behind the open design: what was last saved there, and whether someone else has changed it since.
class DesignFile : public QObject {
    Q_OBJECT

public:
    explicit DesignFile(Document& document, QObject* parent = nullptr);

    /// Empty for a new design or an example.
    const QString& path() const { return m_path; }
    /// The file's name, or the one to suggest for it.
    const QString& name() const { return m_name; }

    bool hasEdits() const { return m_document.design() != m_saved; }
    /// Whether closing would lose something: edits, or a design whose file has gone or been replaced.
    bool isUnsaved() const { return hasEdits() || m_isGoneFromDisk; }
    /// What the file held when the edits began.
    const Value& origin() const { return m_origin; }
    /// Whether saving would write over changes that the open design never had.
    bool wasChangedOnDisk() const;

    /// The design may have problems. Throws DesignError if the file is not a JSON object.
    static Value read(const QString& path);

    void start(const Value& design, const QString& name);
    /// For a design that exists nowhere else.
    void startUnsaved(const Value& design, const QString& name);
    /// Throws as `read` does, and then changes nothing.
    void open(const QString& path);
    /// For edits that were made earlier, when the file may have held something else.
    void setOrigin(Value design) { m_origin = std::move(design); }
    /// Throws DesignError; then the old file and the edits are as they were.
    void save(const QString& path);

    /// Answers to `changedOnDisk`. Taking the file's design is a step that can be undone.
    void takeFromDisk();
    void keepEdits();

signals:
    /// The path, or whether it is unsaved, may have changed.
    void stateChanged();
    /// The file holds another design now.
    void changedOnDisk();
    /// The file has gone, or is no longer JSON.
    void spoiledOnDisk(const QString& cause);

private:
    void settle(const QString& path, Value design);
    void watch();
    void lookAtDisk();

    Document& m_document;
    QString m_path;
    QString m_name;
    Value m_saved;
    Value m_origin;
    bool m_isGoneFromDisk = false;
    Value m_offered;
    QFileSystemWatcher m_watcher;
    QTimer m_lookSoon;
};

} // namespace buffsmith
