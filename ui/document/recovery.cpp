#include "ui/document/recovery.h"

#include "engine/common/files.h"
#include "engine/design/json.h"
#include "ui/document/qt_text.h"

#include <QDir>
#include <QUuid>

namespace buffsmith {
namespace {

constexpr int keepMilliseconds = 500;

QString lockOf(const QString& copy) {
    return copy + ".lock";
}

} // namespace

void LostEdits::discard() const {
    QFile::remove(copy);
}

Recovery::Recovery(const Document& document, const DesignFile& file, const QString& folder, QObject* parent)
    : QObject(parent), m_document(document), m_file(file), m_folder(folder),
      m_copy(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")), m_lock(lockOf(m_copy)) {
    m_writer.setMaxThreadCount(1);
    m_keepSoon.setSingleShot(true);
    connect(&m_keepSoon, &QTimer::timeout, this, &Recovery::keep);
    connect(&file, &DesignFile::stateChanged, this, &Recovery::follow);
}

Recovery::~Recovery() {
    if (m_keepSoon.isActive()) keep();
    m_writer.waitForDone();
}

std::vector<LostEdits> Recovery::findLostEdits() const {
    std::vector<LostEdits> found;
    for (const QFileInfo& copy : QDir(m_folder).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        auto claim = std::make_unique<QLockFile>(lockOf(copy.filePath()));
        // A lock is stale when its program has ended, however long that has been running.
        claim->setStaleLockTime(0);
        if (!claim->tryLock()) continue;
        try {
            const Value kept = readDesignFile(pathFromUtf8(copy.filePath().toStdString()));
            if (!kept["design"].isObject()) continue;
            found.push_back({kept["design"], kept["origin"], toQt(kept["path"].text()), toQt(kept["name"].text()),
                             copy.lastModified(), copy.filePath(), std::move(claim)});
        } catch (const DesignError&) {
            continue;
        }
    }
    return found;
}

void Recovery::follow() {
    if (!m_file.isUnsaved()) return discard();
    // Not restarted, or steady editing would never be kept.
    if (!m_keepSoon.isActive()) m_keepSoon.start(keepMilliseconds);
}

bool Recovery::keepNow() {
    if (m_file.isUnsaved()) keep();
    m_writer.waitForDone();
    return !m_hasFailed;
}

void Recovery::keep() {
    m_keepSoon.stop();
    m_hasCopy = true;
    const Value kept = Value::Object{{"path", m_file.path().toStdString()},
                                     {"name", m_file.name().toStdString()},
                                     {"origin", m_file.origin()},
                                     {"design", m_document.design()}};
    m_writer.clear();
    m_writer.start([this, kept] {
        try {
            QDir().mkpath(m_folder);
            if (!m_lock.isLocked()) m_lock.tryLock();
            saveBytes(m_copy, toJsonLine(kept));
            m_hasFailed = false;
        } catch (const DesignError& error) {
            if (!m_hasFailed.exchange(true)) emit failed(translated(error));
        }
    });
}

void Recovery::discard() {
    m_keepSoon.stop();
    if (std::exchange(m_hasCopy, false))
        m_writer.start([this] {
            QFile::remove(m_copy);
            m_lock.unlock();
        });
}

} // namespace buffsmith
