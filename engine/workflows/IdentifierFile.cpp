#include "Augmentation.h"
#include "Error.h"
#include "Files.h"
#include "Judge.h"
#include "ModelStream.h"

#include <QFile>

/// docs/identifying.md describes the format.
namespace tymbal {
namespace {

constexpr QByteArrayView signature("Tymbal model ");
constexpr int formatVersion = 1;
constexpr qint64 mostBytes = qint64{1} << 30;

void write(ModelWriter& out, const QString& text)
{
    out.bytes(text.toUtf8());
}

QString readText(ModelReader& in)
{
    return QString::fromUtf8(in.bytes());
}

void write(ModelWriter& out, const QStringList& texts)
{
    out.integer(texts.size());
    for (const QString& text : texts)
        write(out, text);
}

QStringList readTexts(ModelReader& in)
{
    QStringList texts(in.count(1));
    std::ranges::generate(texts, [&] { return readText(in); });
    return texts;
}

void write(ModelWriter& out, const MethodChoice& choice)
{
    out.text(choice.id);
    out.integer(choice.settings.size());
    for (const auto& [key, value] : choice.settings) {
        out.text(key);
        out.precise(value);
    }
}

MethodChoice readChoice(ModelReader& in, const Catalogue& catalogue)
{
    MethodChoice choice{in.text()};
    for (std::size_t left = in.count(3); left > 0; --left) {
        const QString key = in.text();
        choice.settings[key] = in.precise();
    }
    catalogue.info(choice.id).complete(choice.settings);
    return choice;
}

int readInt(ModelReader& in)
{
    return static_cast<int>(in.integerBelow(std::numeric_limits<int>::max()));
}

void write(ModelWriter& out, const ModelCard& card)
{
    write(out, card.madeBy);
    write(out, card.created);
    out.integer(card.classes.size());
    for (const ModelCard::Class& each : card.classes) {
        write(out, each.name);
        write(out, each.ancestors);
        out.integer(each.recordings);
        out.integer(each.groups);
        out.precise(each.seconds);
        out.precise(each.recall.value_or(-1));
    }
    out.integer(card.analysis.sampleRate);
    out.precise(card.analysis.band.lowHz);
    out.precise(card.analysis.band.highHz);
    for (const MethodChoice* choice : {&card.recipe, &card.augmentation, &card.classifier})
        write(out, *choice);
    write(out, QString::number(card.seed));
    const ModelCard::Scores scores = card.heldOut.value_or(ModelCard::Scores());
    out.integer(scores.folds);
    out.integer(scores.recordings);
    for (const double score : {scores.accuracy, scores.macroF1, scores.topThree, scores.namedShare})
        out.precise(score);
    write(out, card.notes);
}

ModelCard readCard(ModelReader& in)
{
    ModelCard card{readText(in), readText(in)};
    card.classes.resize(in.count(8));
    for (ModelCard::Class& each : card.classes) {
        each = {readText(in), readTexts(in), readInt(in), readInt(in), in.precise(), in.precise()};
        ModelReader::require(each.seconds >= 0 && each.seconds < 1e12);
        if (each.recall < 0)
            each.recall.reset();
    }
    card.analysis = {readInt(in), {in.precise(), in.precise()}};
    const auto [rate, band] = card.analysis;
    ModelReader::require(!card.classes.empty() && rate >= AudioReader::lowestRate && rate <= AudioReader::highestRate &&
                         band.lowHz >= 0 && band.widthHz() > 0 && band.highHz <= rate / 2.0);
    card.recipe = readChoice(in, recipes());
    card.augmentation = readChoice(in, augmentations());
    card.classifier = readChoice(in, classifiers());
    card.seed = readText(in).toULongLong();
    const ModelCard::Scores scores{readInt(in), readInt(in), in.precise(), in.precise(), in.precise(), in.precise()};
    if (scores.folds > 0)
        card.heldOut = scores;
    card.notes = readTexts(in);
    return card;
}

/// What follows the first line.
QByteArray contentOf(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(path, QObject::tr("cannot be read (%1)").arg(file.errorString()));
    const QByteArray line = file.readLine(2 * signature.size());
    const int version = line.startsWith(signature) ? line.sliced(signature.size()).toInt() : 0;
    if (version < 1)
        throw FileError(path, QObject::tr("is not a Tymbal model"));
    if (version > formatVersion)
        throw FileError(path, QObject::tr("was saved by a newer Tymbal; update this one to open it"));
    if (file.size() > mostBytes)
        throw FileError(path, QObject::tr("is larger than a model may be (1 GB)"));
    return file.readAll();
}

} // namespace

Identifier Identifier::load(const QString& path)
{
    const QByteArray content = contentOf(path);
    try {
        ModelReader in(content);
        ModelCard card = readCard(in);
        std::unique_ptr<Recipe> recipe = recipes().make(card.recipe);
        Listener listener(in, {static_cast<std::size_t>(recipe->featureNames().size()), card.classes.size()});
        Judge judge(in, card.classes.size());
        ModelReader::require(in.atEnd());
        return Identifier(
            std::make_shared<Parts>(Parts{std::move(card), std::move(recipe), std::move(listener), std::move(judge)}));
    } catch (const Error& error) {
        throw FileError(path, error.message());
    }
}

void Identifier::save(const QString& path) const
{
    ModelWriter out;
    write(out, card());
    m_parts->listener.save(out);
    m_parts->judge.save(out);
    const QByteArray content = signature.toByteArray() + QByteArray::number(formatVersion) + '\n' + out.finish();
    if (content.size() > mostBytes)
        throw FileError(path, QObject::tr("would be larger than a model may be (1 GB)"));
    writeFile(path, content);
}

} // namespace tymbal
