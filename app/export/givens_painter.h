#pragma once

#include "marginalia/practice/exercise.h"

#include <QPainter>

namespace marginalia::ui {

/// What an exercise gives, side by side: its graph, if it has one, and its tables.
class GivensPainter {
public:
    explicit GivensPainter(const Exercise& exercise);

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
