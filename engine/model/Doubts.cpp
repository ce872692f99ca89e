#include "engine/model/Doubts.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tymbal {
namespace {

constexpr std::size_t mostDoubts = 1000;

} // namespace

std::vector<Doubt> doubtsOf(const Training& training)
{
    std::vector<Doubt> doubts;
    for (std::size_t i = 0; i < training.heldOut.size(); ++i) {
        const std::optional<Verdict>& verdict = training.heldOut[i];
        // A model that can name nothing, or only a genus, is unsure of itself more than of the label.
        if (!verdict || (verdict->kind != Verdict::Kind::Class && verdict->kind != Verdict::Kind::Background))
            continue;
        const Sound& sound = training.dataset.sounds[i];
        const QString& label = training.dataset.classes[sound.classIndex];
        const bool agrees = training.dataset.classRoles[sound.classIndex] == LabelRole::Background
                                ? verdict->kind == Verdict::Kind::Background
                                : verdict->answer.label == label;
        if (!agrees)
            doubts.push_back(
                {sound.recording.id, sound.spans.front().joined(sound.spans.back()), label, verdict->answer});
    }
    std::ranges::stable_sort(doubts, std::greater(), [](const Doubt& doubt) { return doubt.predicted.confidence; });
    doubts.resize(std::min(doubts.size(), mostDoubts));
    return doubts;
}

QString doubtsText(std::span<const Doubt> doubts)
{
    QJsonArray all;
    for (const auto& [recording, span, label, predicted] : doubts) {
        QJsonArray cells{
            qint64(number(recording)), qint64(span.range.start), qint64(span.range.end), span.channel, label,
            predicted.label,           predicted.confidence};
        if (span.band)
            cells << span.band->lowHz << span.band->highHz;
        all.append(cells);
    }
    return QJsonDocument(all).toJson(QJsonDocument::Compact);
}

std::vector<Doubt> doubtsFrom(const QString& text)
{
    std::vector<Doubt> doubts;
    for (const auto& row : QJsonDocument::fromJson(text.toUtf8()).array()) {
        const QJsonArray cells = row.toArray();
        doubts.push_back({RecordingId(cells.at(0).toInteger()),
                          {{cells.at(1).toInteger(), cells.at(2).toInteger()}, cells.at(3).toInt()},
                          cells.at(4).toString(),
                          {cells.at(5).toString(), cells.at(6).toDouble()}});
        if (cells.at(8).isDouble())
            doubts.back().span.band = Band{cells.at(7).toDouble(), cells.at(8).toDouble()};
    }
    return doubts;
}

} // namespace tymbal
