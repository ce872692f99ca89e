#include "engine/import/NameSeries.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <map>
#include <set>

namespace tymbal {
namespace {

/// No recorder makes files this short.
constexpr double surelyCutSeconds = 0.5;
/// Files longer than this may be whole takes, named by a recorder that puts its own number first.
constexpr double longestCutSeconds = 30;

std::optional<QString> stemOf(const QString& path)
{
    static const QRegularExpression numbered(R"(^(.*?)[ _.\-#(]*(?<!\d)\d{1,5}\D{0,8}$)");
    static const QRegularExpression dated(
        R"((19|20)\d\d[\-_.]?[01]\d[\-_.]?[0-3]\d([ _T\-]\d\d([\-_.:h]?\d\d){1,2})?\D{0,8}$)");
    const QString name = QFileInfo(path).completeBaseName();
    const QRegularExpressionMatch match = numbered.match(name);
    return match.hasMatch() && !name.contains(dated) ? std::optional(match.captured(1)) : std::nullopt;
}

/// What a stem says beyond the name of its class.
QString beyondClass(const QString& stem, const QString& className)
{
    static const QRegularExpression filler(R"([\W_]+)", QRegularExpression::UseUnicodePropertiesOption);
    const auto bare = [](const QString& text) { return text.toCaseFolded().remove(filler); };
    return bare(stem).remove(bare(className));
}

double medianSeconds(const NameSeries& series, std::span<const Recording* const> recordings)
{
    std::vector<double> seconds;
    seconds.reserve(series.members.size());
    for (const std::size_t member : series.members)
        seconds.push_back(recordings[member]->format.seconds());
    std::ranges::sort(seconds);
    return seconds[seconds.size() / 2];
}

} // namespace

std::vector<NameSeries> findNameSeries(std::span<const Recording* const> recordings, const QStringList& classNames)
{
    std::map<QString, NameSeries> byStem;
    std::map<QString, std::set<QString>> stemsOfClass;
    for (std::size_t i = 0; i < recordings.size(); ++i) {
        const QString& path = recordings[i]->path;
        const std::optional<QString> stem = stemOf(path);
        const QString name = stem && stem->isEmpty() ? path.section('/', -2, -2) : stem.value_or(path);
        stemsOfClass[classNames[i]].insert(name.toCaseFolded());
        if (!stem)
            continue;
        NameSeries& series = byStem.try_emplace(name.toCaseFolded(), NameSeries{name}).first->second;
        series.members.push_back(i);
    }

    std::vector<NameSeries> found;
    for (auto& [key, series] : byStem) {
        if (series.members.size() < 2)
            continue;
        const QString& className = classNames[series.members.front()];
        const QString rest = beyondClass(series.name, className);
        const double seconds = medianSeconds(series, recordings);
        const bool numbersItsSource = std::ranges::any_of(rest, [](QChar character) { return character.isDigit(); });
        const bool oneOfSeveral = !rest.isEmpty() && std::ranges::all_of(series.members, [&](std::size_t member) {
            return stemsOfClass[classNames[member]].size() > 1;
        });
        series.likelyCuts =
            seconds < surelyCutSeconds || oneOfSeveral || (numbersItsSource && seconds < longestCutSeconds);
        found.push_back(std::move(series));
    }
    return found;
}

} // namespace tymbal
