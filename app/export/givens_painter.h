#pragma once

#include "marginalia/practice/exercise.h"

#include <QPainter>

namespace marginalia::ui {

/// What an exercise gives, side by side: its graph, if it has one, and its tables.
class GivensPainter {
public:
    /// It refers to both. Tables that would pass `mostWidth` start a new row.
    GivensPainter(const Network* graph, const std::vector<GivenTable>& tables, double mostWidth = 1e6);

    [[nodiscard]] QSizeF size() const { return m_size; }
    /// From the origin.
    void paint(QPainter& painter) const;

private:
    struct Grid {
        const GivenTable* table = nullptr;
        QRectF box;
        double nameWidth = 0.0;
        double columnWidth = 0.0;
    };

    static void paintGrid(QPainter& painter, const Grid& grid);

    const Network* m_network;
    std::vector<Grid> m_grids;
    QSizeF m_size;
};

} // namespace marginalia::ui
