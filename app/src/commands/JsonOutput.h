#pragma once

#include "CommandLine.h"

#include <rapidjson/prettywriter.h>
#include <rapidjson/stringbuffer.h>

namespace Vitrine::App {

/// Builds a command's JSON report.
class JsonOutput {
    rapidjson::StringBuffer m_buffer;

public:
    rapidjson::PrettyWriter<rapidjson::StringBuffer> writer{m_buffer};

    void text(const QString &value) {
        const QByteArray utf8 = value.toUtf8();
        writer.String(utf8.constData(), rapidjson::SizeType(utf8.size()));
    }
    void member(const char *name, const QString &value) {
        writer.Key(name);
        text(value);
    }
    void member(const char *name, size_t value) {
        writer.Key(name);
        writer.Uint64(value);
    }
    void print() const { App::print(QString::fromUtf8(m_buffer.GetString())); }
};

} // namespace Vitrine::App
