#pragma once

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace tymbal {

/// A search field beside a choice of which rows to show.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    /// The first of `kinds` is all rows.
    FilterBar(const QString& placeholder, const QStringList& kinds, QWidget* parent = nullptr);

    QString search() const;
    int kind() const;
    void clear();

signals:
    void changed();
    /// The user has pressed Enter or Esc, or has chosen a kind.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLineEdit* m_search;
    QComboBox* m_kind;
};

} // namespace tymbal
