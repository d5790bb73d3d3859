#pragma once

#include "ui/document/design_file.h"

#include <QDateTime>
#include <QLockFile>
#include <QThreadPool>

namespace buffsmith {

/// Unsaved edits that a window left behind. No other window is offered them while this exists.
struct LostEdits {
    Value design;
    /// As in DesignFile.
    Value origin;
    QString path;
    QString name;
    QDateTime time;
    QString copy;
    std::unique_ptr<QLockFile> claim;

    void discard() const;
};

/// Keeps a copy of the design for as long as it is unsaved. Each window has its own, locked while it runs.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(const Document& document, const DesignFile& file, const QString& folder, QObject* parent = nullptr);
    ~Recovery() override;

    /// Newest first.
    std::vector<LostEdits> findLostEdits() const;

    /// Gives false if the copy cannot be written.
    bool keepNow();
    /// For a window that closes with its user's consent.
    void discard();

signals:
    void failed(const QString& cause);

private:
    void follow();
    void keep();

    const Document& m_document;
    const DesignFile& m_file;
    QString m_folder;
    QString m_copy;
    QLockFile m_lock;
    bool m_hasCopy = false;
    std::atomic<bool> m_hasFailed = false;
    QTimer m_keepSoon;
    /// One thread, so that writes and removals keep their order.
    QThreadPool m_writer;
};

} // namespace buffsmith
