#pragma once

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace marginalia::ui {

/// A PDF in memory, on which 96 units are an inch.
class PdfFile {
public:
    PdfFile(const QString& title, const QPageSize& size)
        : m_writer(&m_buffer)
    {
        m_buffer.open(QIODevice::WriteOnly);
        m_writer.setTitle(title);
        m_writer.setCreator("Marginalia");
        m_writer.setResolution(96);
        m_writer.setPageSize(size);
        m_writer.setPageMargins({});
    }

    QPainter& newPage()
    {
        if (m_painter.isActive())
            m_writer.newPage();
        else
            m_painter.begin(&m_writer);
        return m_painter;
    }

    [[nodiscard]] std::string finish()
    {
        m_painter.end();
        return m_buffer.data().toStdString();
    }

private:
    QBuffer m_buffer;
    QPdfWriter m_writer;
    QPainter m_painter;
};

} // namespace marginalia::ui
