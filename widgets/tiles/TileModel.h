#pragma once

#include "engine/core/Units.h"

#include <QAbstractListModel>
#include <QColor>

#include <functional>

namespace tymbal {

/// One sound in a TileGrid. All text is plain.
struct SoundTile {
    QString path;
    Span span;
    QString caption;
    QColor colour;      ///< of the strip under the picture; invalid for none
    QString detail;     ///< a second, quieter line
    bool faded = false; ///< set aside, as by being rejected
    int sampleRate = 0; ///< the recording's, which may be corrected for time expansion; 0 for the file's own
};

/// A list of tiles that holds none: each is asked for when it is shown, so any number costs the same.
class TileModel : public QAbstractListModel {
    Q_OBJECT

public:
    using Source = std::function<SoundTile(int row)>;

    using QAbstractListModel::QAbstractListModel;

    /// `source` must be quick, and must answer for each row below `count` until the next call.
    void setTiles(int count, Source source);
    /// Tells views that any tile may have changed, with no change to the rows.
    void repaint();
    SoundTile tile(int row) const { return m_source(row); }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_count; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    int m_count = 0;
    Source m_source;
};

} // namespace tymbal
