#include "Messages.h"

#include "Platform.h"

#include <QString>

#include <algorithm>

namespace Vitrine {
namespace {

QtMessageHandler nextHandler = nullptr;
thread_local const QByteArrayList *muted = nullptr;

void filterMessage(QtMsgType type, const QMessageLogContext &context, const QString &message) {
    const auto startsWithAny = [&](const QByteArrayList &texts) {
        return std::ranges::any_of(texts,
                                   [&](const QByteArray &text) { return message.startsWith(QLatin1String(text)); });
    };
    if (Platform::isHeadless() &&
        startsWithAny({"QStandardPaths: XDG_RUNTIME_DIR not set", "eglconvenience: Could not query screen info",
                       "Running on a software rasterizer"}))
        return;
    if (muted && startsWithAny(*muted))
        return;
    nextHandler(type, context, message);
}

} // namespace

void installMessageFilter() {
    if (!nextHandler)
        nextHandler = qInstallMessageHandler(filterMessage);
}

MutedMessages::MutedMessages(QByteArrayList beginnings)
    : m_beginnings(std::move(beginnings)), m_outer(std::exchange(muted, &m_beginnings)) {}

MutedMessages::~MutedMessages() {
    muted = m_outer;
}

} // namespace Vitrine
