#include "engine/core/Error.h"
#include "engine/core/Files.h"
#include "engine/features/field/BandFeatures.h"
#include "engine/learn/ModelStream.h"
#include "engine/model/FieldPipeline.h"
#include "engine/model/IdentifierParts.h"
#include "engine/store/Cbor.h"

#include <QFile>

/// docs/identifying.md describes the format.
namespace tymbal {

void listFields(ModelCard::Class& each, const auto& field)
{
    field("name", each.name);
    field("ancestors", each.ancestors);
    field("recordings", each.recordings);
    field("groups", each.groups);
    field("seconds", each.seconds);
    field("recall", each.recall);
    field("lowest_rate", each.lowestRate);
}

void listFields(ModelCard::Scores& scores, const auto& field)
{
    field("folds", scores.folds);
    field("recordings", scores.recordings);
    field("accuracy", scores.accuracy);
    field("macro_f1", scores.macroF1);
    field("top_three", scores.topThree);
    field("named_share", scores.namedShare);
}

void listFields(ModelCard::SceneScores& scores, const auto& field)
{
    field("scenes", scores.scenes);
    field("groups", scores.groups);
    field("precision", scores.precision);
    field("recall", scores.recall);
    field("strangers", scores.strangers);
    field("strangers_named", scores.strangersNamed);
}

void listFields(ModelCard& card, const auto& field)
{
    field("made_by", card.madeBy);
    field("created", card.created);
    field("classes", card.classes);
    field("pipeline", card.pipeline);
    field("analysis", card.analysis);
    field("recipe", card.recipe);
    field("revisions", card.revisions);
    field("held_out", card.heldOut);
    field("in_scenes", card.inScenes);
    field("updates", card.updates);
    field("notes", card.notes);
    field("trained_on", card.trainedOn);
    field("trained_groups", card.trainedGroups);
}

namespace {

constexpr QByteArrayView signature("Tymbal model ");
constexpr int formatVersion = 3;
constexpr qint64 mostBytes = qint64{1} << 30;

QString readText(ModelReader& in)
{
    return QString::fromUtf8(in.bytes());
}

QStringList readTexts(ModelReader& in)
{
    QStringList texts(in.count(1));
    std::ranges::generate(texts, [&] { return readText(in); });
    return texts;
}

MethodChoice readChoice(ModelReader& in)
{
    MethodChoice choice{in.text()};
    for (std::size_t left = in.count(3); left > 0; --left) {
        const QString key = in.text();
        choice.settings[key] = in.precise();
    }
    return choice;
}

int readInt(ModelReader& in)
{
    return static_cast<int>(in.integerBelow(std::numeric_limits<int>::max()));
}

/// It has its fields in a fixed order, and does not say which of the recipe's settings were automatic.
ModelCard readCardOfFormat1(ModelReader& in)
{
    ModelCard card{readText(in), readText(in)};
    card.classes.resize(in.count(8));
    for (ModelCard::Class& each : card.classes) {
        each = {readText(in), readTexts(in), readInt(in), readInt(in), in.precise(), in.precise()};
        if (each.recall < 0)
            each.recall.reset();
    }
    card.analysis = {readInt(in), {in.precise(), in.precise()}};
    card.recipe = readChoice(in);
    card.pipeline.recipe = {card.recipe.id};
    card.pipeline.augmentation = readChoice(in);
    card.pipeline.classifier = readChoice(in);
    card.pipeline.seed = readText(in).toULongLong();
    const ModelCard::Scores scores{readInt(in), readInt(in), in.precise(), in.precise(), in.precise(), in.precise()};
    if (scores.folds > 0)
        card.heldOut = scores;
    card.notes = readTexts(in);
    card.revisions = revisionsOf(card.recipe);
    for (auto& [name, revision] : card.revisions)
        revision = 1;
    return card;
}

/// Both revisions of the adaptive detector seek the same syllables, so a model that learnt from the first can take its
/// instances from the second.
void upgrade(ModelCard& card)
{
    const auto detector = card.revisions.find("detector adaptive");
    if (detector == card.revisions.end() || detector->second != 1)
        return;
    detector->second = 2;
    card.notes << QObject::tr("This model learnt from the syllables of an earlier detector. Train it again.");
}

void check(const ModelCard& card)
{
    const auto [rate, band] = card.analysis;
    ModelReader::require(!card.classes.empty() && rate >= AudioReader::lowestRate && rate <= AudioReader::highestRate &&
                         band.lowHz >= 0 && band.widthHz() > 0 && band.highHz <= rate / 2.0);
    for (const ModelCard::Class& each : card.classes)
        ModelReader::require(each.seconds >= 0 && each.seconds < 1e12);
    ModelReader::require(card.recipe.id == card.pipeline.recipe.id);
    checkTrainable(card.pipeline);
    for (const auto& [name, own] : card.currentRevisions()) {
        const auto saved = card.revisions.find(name);
        ModelReader::require(saved != card.revisions.end());
        if (saved->second != own) {
            throw Error(QObject::tr("needs revision %1 of the %2, and this Tymbal has revision %3; open it with %4, or "
                                    "train it again")
                            .arg(QString::number(saved->second), name, QString::number(own), card.madeBy));
        }
    }
}

/// The format's version, and what follows the first line.
std::pair<int, QByteArray> contentOf(const QString& path)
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
    return {version, file.readAll()};
}

Identifier read(const QByteArray& content, int version, bool mayBeField);

field::FieldModel readFieldModel(ModelReader& in, const ModelCard& card)
{
    field::FieldModel model{BandNetwork(in, field::featuresInBand, card.classes.size() + 1), in.number()};
    ModelReader::require(model.sharpness > 0 && model.sharpness < 100 && card.band().widthHz() >= 1);
    if (const QByteArray opinion = in.bytes(); !opinion.isEmpty())
        model.secondOpinion = read(opinion, formatVersion, false);
    return model;
}

WindowModel readWindowModel(ModelReader& in, const ModelCard& card)
{
    std::unique_ptr<Recipe> recipe = recipes().make(card.recipe);
    EvidenceModel evidenceModel(in, {static_cast<std::size_t>(recipe->featureNames().size()), card.classes.size()});
    return {std::move(recipe), std::move(evidenceModel), DecisionRule(in, card.classes.size())};
}

Identifier read(const QByteArray& content, int version, bool mayBeField)
{
    ModelReader in(content);
    const auto parts = std::make_shared<Identifier::Parts>();
    parts->card = version == 1 ? readCardOfFormat1(in) : fromCbor<ModelCard>(parseCbor(in.bytes()));
    upgrade(parts->card);
    check(parts->card);
    ModelReader::require(mayBeField || !parts->card.isField());
    if (parts->card.isField())
        parts->field = readFieldModel(in, parts->card);
    else
        parts->windows = readWindowModel(in, parts->card);
    ModelReader::require(in.atEnd());
    return Identifier(parts);
}

QByteArray contentOf(const Identifier::Parts& parts)
{
    ModelWriter out;
    out.bytes(toCbor(parts.card).toCbor());
    if (const auto& model = parts.field) {
        model->network.save(out);
        out.number(model->sharpness);
        out.bytes(model->secondOpinion ? contentOf(model->secondOpinion->parts()) : QByteArray());
    } else if (parts.windows) {
        parts.windows->evidenceModel.save(out);
        parts.windows->rule.save(out);
    }
    return out.finish();
}

} // namespace

Identifier Identifier::load(const QString& path)
{
    const auto [version, content] = contentOf(path);
    try {
        return read(content, version, true);
    } catch (const Error& error) {
        throw FileError(path, error.message());
    }
}

void Identifier::save(const QString& path) const
{
    const QByteArray content = signature.toByteArray() + QByteArray::number(formatVersion) + '\n' + contentOf(parts());
    if (content.size() > mostBytes)
        throw FileError(path, QObject::tr("would be larger than a model may be (1 GB)"));
    writeFile(path, content);
}

} // namespace tymbal
