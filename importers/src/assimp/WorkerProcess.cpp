#include "WorkerProcess.h"

#include "ForeignFiles.h"
#include "Truncation.h"
#include "WorkerPath.h"

#include <QDir>
#include <QElapsedTimer>
#include <QProcess>

namespace Vitrine {
namespace {

using namespace AssimpProtocol;

constexpr int pollMilliseconds = 20;

class Worker {
public:
    Worker(ImportContext &context, std::chrono::milliseconds timeLimit)
        : m_context(context),
          m_fixedLimit(timeLimit.count() > 0 ? double(timeLimit.count()) / 1000
                                             : qEnvironmentVariable("VITRINE_ASSIMP_TIME_LIMIT").toDouble()) {
        m_process.start(qEnvironmentVariable("VITRINE_ASSIMP_WORKER", workerPath()), QStringList());
        if (!m_process.waitForStarted())
            fail(QString("cannot start %1, which reads this format: %2")
                     .arg(m_process.program(), m_process.errorString()));
        m_clock.start();
    }

    ~Worker() {
        m_process.kill();
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Worker)

    void send(const QByteArray &message) {
        m_bytesSent += message.size();
        m_process.write(message);
    }

    Reply nextReply() {
        try {
            return receive<Reply>([this](char *data, size_t size) { read(data, qint64(size)); });
        } catch (const Damaged &) {
            fail("assimp's worker program gave a damaged answer");
        }
    }

private:
    [[noreturn]] void fail(const QString &cause) const { throw InputError{{m_context.path()}, cause}; }

    [[nodiscard]] double secondsAllowed() const {
        constexpr int baseSeconds = 30;
        constexpr int secondsPerMebibyte = 2;
        return m_fixedLimit > 0 ? m_fixedLimit : double(baseSeconds + secondsPerMebibyte * (m_bytesSent >> 20));
    }

    void read(char *data, qint64 size) {
        while (size > 0) {
            m_context.checkpoint(0.1);
            if (double(m_clock.elapsed()) > 1000 * secondsAllowed()) {
                fail(QString("assimp was stopped after %1 s; if the file needs longer, set VITRINE_ASSIMP_TIME_LIMIT")
                         .arg(secondsAllowed()));
            }
            if (m_process.bytesAvailable() == 0) {
                if (m_process.state() == QProcess::NotRunning)
                    failWithLastWords();
                m_process.waitForReadyRead(pollMilliseconds);
            }
            const qint64 count = std::max<qint64>(m_process.read(data, size), 0);
            data += count;
            size -= count;
        }
    }

    [[noreturn]] void failWithLastWords() {
        constexpr int mostCharacters = 300;
        const QString words =
            QString::fromUtf8(m_process.readAllStandardError()).trimmed().section('\n', -1).right(mostCharacters);
        fail((m_process.exitStatus() == QProcess::CrashExit ? "assimp crashed on this file"
                                                            : "assimp's worker program ended with no answer") +
             (words.isEmpty() ? words : ": " + words));
    }

    ImportContext &m_context;
    double m_fixedLimit;
    QProcess m_process;
    QElapsedTimer m_clock;
    qint64 m_bytesSent = 0;
};

Reply withTruncation(Reply reply, Truncation truncation) {
    if (reply.failure.isEmpty() && truncation == Truncation::Likely)
        reply.warnings << "the file does not end as its format should, so it may be cut short";
    else if (truncation == Truncation::Likely || tellsOfEarlyEnd(reply.failure))
        reply.failure.prepend("the file seems to be cut short: ");
    return reply;
}

} // namespace

WorkerOutcome runWorker(ImportContext &context, Request request, std::chrono::milliseconds timeLimit) {
    const QFileInfo model(context.path());
    request.fileName =
        model.suffix() == context.suffix() ? model.fileName() : model.fileName() + '.' + context.suffix();
    request.content = context.read(context.path());
    if (request.content.empty())
        throw InputError{{context.path()}, "the file is empty"};

    const Truncation truncation = truncationOf(context.suffix().toLower(), request.content);
    if (truncation == Truncation::Certain)
        throw InputError{{context.path()}, "the file is cut short"};

    Worker worker(context, timeLimit);
    worker.send(encode(std::move(request)));
    QStringList folders = context.folders();
    while (true) {
        Reply reply = worker.nextReply();
        if (reply.wantedFile.isEmpty())
            return {withTruncation(std::move(reply), truncation), folders};
        const QString path = findForeignFile(context.folders(), reply.wantedFile);
        if (path.isEmpty()) {
            context.dependOn(QDir::cleanPath(model.dir().filePath(reply.wantedFile)));
            worker.send(encode(FileAnswer()));
            continue;
        }
        worker.send(encode(FileAnswer{true, context.read(path)}));
        if (!folders.contains(QFileInfo(path).path()))
            folders << QFileInfo(path).path();
    }
}

} // namespace Vitrine
