#pragma once

#include <QAbstractScrollArea>

#include <functional>
#include <optional>

namespace marginalia::ui {

/// Named numbers as bars: blue above 0, and orange below. Only the visible rows are asked for.
class BarList : public QAbstractScrollArea {
    Q_OBJECT

public:
    struct Row {
        QString name;
        QString detail;
        std::optional<double> value;
        QString toolTip = {};
        bool canSwitchOff = false;
    };

    struct Rows {
        int count = 0;
        std::function<Row(int)> at;
        double largest = 0.0; ///< The size that a full bar stands for.
        bool areSigned = true;
    };

    static constexpr int rowPitch = 25;

    explicit BarList(QWidget* parent = nullptr);

    void setRows(Rows rows);
    [[nodiscard]] const Rows& rows() const { return m_rows; }
    /// Back to the top, with nothing chosen.
    void rewind();
    /// In the viewport.
    [[nodiscard]] QRectF rowBox(int row) const;
    [[nodiscard]] QRectF switchBox(int row) const;

signals:
    void chosen(int row);
    void switchedOff(int row);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] bool isWide() const { return width() >= 520; }
    [[nodiscard]] std::optional<int> rowAt(QPointF point) const;
    void arrange();
    void paintRow(QPainter& painter, int row) const;
    void paintBar(QPainter& painter, const QRectF& zone, double value) const;

    Rows m_rows;
    std::optional<int> m_current;
    std::optional<Row> m_marked; ///< What that row held when it was chosen.
    std::optional<QPointF> m_pointer;
};

} // namespace marginalia::ui
