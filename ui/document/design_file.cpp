#include "ui/document/design_file.h"

#include "engine/common/files.h"
#include "engine/common/limits.h"
#include "engine/design/json.h"
#include "ui/document/qt_text.h"

#include <QFileInfo>
#include <QSaveFile>

namespace buffsmith {
namespace {

/// Other programs write a file in several steps.
constexpr int settleMilliseconds = 150;

} // namespace

void saveBytes(const QString& file, std::string_view bytes) {
    QSaveFile draft(file);
    // In Qt 6.4 commit() does not notice that its own last write failed.
    if (draft.open(QIODevice::WriteOnly) &&
        draft.write(bytes.data(), static_cast<qint64>(bytes.size())) == std::ssize(bytes) && draft.flush() &&
        draft.commit())
        return;
    throw DesignError({}, message("cannot write %1: %2", file.toStdString(), draft.errorString().toStdString()));
}

DesignFile::DesignFile(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    m_lookSoon.setSingleShot(true);
    m_lookSoon.setInterval(settleMilliseconds);
    connect(&m_lookSoon, &QTimer::timeout, this, &DesignFile::lookAtDisk);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_lookSoon, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watcher.files().isEmpty() && !m_lookSoon.isActive()) m_lookSoon.start();
    });
    connect(&document, &Document::designChanged, this, &DesignFile::stateChanged);
}

Value DesignFile::read(const QString& path) {
    Value design = parseJson(readFile(pathFromUtf8(path.toStdString()), limits::fileBytes));
    if (!design.isObject()) throw DesignError({}, message("a design is an object in { } with \"format\": 1"));
    return design;
}

bool DesignFile::wasChangedOnDisk() const {
    try {
        return QFileInfo::exists(m_path) && read(m_path) != m_origin;
    } catch (const DesignError&) {
        return true;
    }
}

void DesignFile::start(const Value& design, const QString& name) {
    m_name = name;
    settle({}, design);
    m_document.reset(design);
}

void DesignFile::startUnsaved(const Value& design, const QString& name) {
    start(design, name);
    m_isGoneFromDisk = true;
    emit stateChanged();
}

void DesignFile::open(const QString& path) {
    settle(path, read(path));
    m_document.reset(m_saved);
}

void DesignFile::save(const QString& path) {
    saveBytes(path, toJson(m_document.design()));
    settle(path, m_document.design());
    m_document.endGesture();
    emit stateChanged();
}

void DesignFile::takeFromDisk() {
    if (m_offered.isNull()) return;
    settle(m_path, m_offered);
    m_document.edit(m_saved, tr("Reload from disk"));
    emit stateChanged();
}

void DesignFile::keepEdits() {
    if (m_offered.isNull()) return;
    m_saved = std::exchange(m_offered, {});
    emit stateChanged();
}

void DesignFile::settle(const QString& path, Value design) {
    const QFileInfo file(path);
    if (!path.isEmpty()) m_name = file.fileName();
    m_path = path.isEmpty() ? path : file.absoluteFilePath();
    m_origin = m_saved = std::move(design);
    m_isGoneFromDisk = false;
    m_offered = {};
    watch();
}

void DesignFile::watch() {
    // A file that is replaced is a new one to the watcher, and only its folder tells when a deleted one comes back.
    const QStringList watched = m_watcher.files() + m_watcher.directories();
    if (!watched.isEmpty()) m_watcher.removePaths(watched);
    if (!m_path.isEmpty()) m_watcher.addPaths({m_path, QFileInfo(m_path).absolutePath()});
}

void DesignFile::lookAtDisk() {
    if (m_path.isEmpty()) return;
    watch();
    const bool wasGone = m_isGoneFromDisk;
    try {
        Value found = read(m_path);
        m_isGoneFromDisk = false;
        if (found == m_document.design()) {
            settle(m_path, std::move(found));
        } else if (found == m_saved) {
            m_offered = {};
        } else {
            m_offered = std::move(found);
            emit changedOnDisk();
        }
    } catch (const DesignError& error) {
        m_isGoneFromDisk = true;
        if (!wasGone) emit spoiledOnDisk(translated(error));
    }
    emit stateChanged();
}

} // namespace buffsmith
