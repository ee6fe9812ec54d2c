#pragma once

#include "CommandLine.h"

#include <QVariant>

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
    /// A number, a string, a list of those, or null.
    void variant(const char *name, const QVariant &value) {
        writer.Key(name);
        write(value);
    }
    void print() const { App::print(QString::fromUtf8(m_buffer.GetString())); }

private:
    void write(const QVariant &value) {
        if (value.typeId() == QMetaType::QStringList || value.typeId() == QMetaType::QVariantList) {
            writer.StartArray();
            for (const QVariant &element : value.toList())
                write(element);
            writer.EndArray();
        } else if (value.typeId() == QMetaType::QString) {
            text(value.toString());
        } else if (!value.isValid() || !std::isfinite(value.toDouble())) {
            writer.Null();
        } else if (value.typeId() == QMetaType::Double) {
            writer.Double(value.toDouble());
        } else {
            writer.Int64(value.toLongLong());
        }
    }
};

} // namespace Vitrine::App
