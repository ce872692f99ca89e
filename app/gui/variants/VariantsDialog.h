#pragma once

#include "engine/features/augment/Augmentation.h"
#include "widgets/jobs/Runner.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace tymbal {

class MethodChooser;
class Player;
class PreviewView;
struct VariantPlan;

/// Shows a sound beside one of its variants, and plays either. It is accepted when the user wants the set exported.
class VariantsDialog : public QDialog {
    Q_OBJECT

public:
    /// `player` must outlive it.
    VariantsDialog(Recording recording, const Span& span, const MethodChoice& augmentation, Player& player,
                   QWidget* parent);
    ~VariantsDialog() override;

    VariantPlan plan() const;

private:
    struct Side {
        QLabel* title = nullptr;
        PreviewView* view = nullptr;
        QPushButton* play = nullptr;
    };

    QWidget* makeSide(Side& side, const QString& name);
    QLayout* makeExportRow();
    void listVariants();
    void showVariant();
    void playOrStop(const Side& side);
    void showPlaying();

    Recording m_recording;
    Span m_span;
    QString m_caption;
    Player& m_player;
    MethodChooser* m_augmentation;
    QListWidget* m_list;
    QLabel* m_status;
    QSpinBox* m_window;
    QCheckBox* m_pad;
    Side m_original;
    Side m_altered;
    const Side* m_playing = nullptr;
    std::vector<Variant> m_variants;
    Runner m_jobs{WorkQueue::Display};
};

} // namespace tymbal
