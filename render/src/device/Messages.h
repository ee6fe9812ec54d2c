#pragma once

#include <QByteArrayList>

namespace Vitrine {

/// Drops only what Vitrine itself makes Qt say: notes on the screen that is not there when headless, and what is muted.
void installMessageFilter();

/// While one lives, messages on this thread that start with one of the texts are dropped.
class MutedMessages {
public:
    explicit MutedMessages(QByteArrayList beginnings);
    ~MutedMessages();
    Q_DISABLE_COPY_MOVE(MutedMessages)

private:
    QByteArrayList m_beginnings;
    const QByteArrayList *m_outer;
};

} // namespace Vitrine
