"""Tokenizer selection, and agreement between training and scoring in every script."""

import random
import re
import unicodedata
from itertools import combinations

import pytest
from pycocoevalcap.bleu.bleu import Bleu
from pycocoevalcap.rouge.rouge import Rouge

import captionlab
from captionlab.data.corpus import Corpus
from captionlab.data.tokenizers import join_words, select_tokenizer, tokenize_intl
from captionlab.data.vocabulary import Vocabulary
from captionlab.errors import UserError
from captionlab.metrics.coco_eval import compute_cider, tokenize_corpus, tokenize_for_scoring
from tests.helpers import factories

pytestmark = pytest.mark.filterwarnings("ignore:CIDEr weighs words")

# For each language: words, the separators between them, and the sentence terminator.
LANGUAGES = {
    # A word precedes 1/2, because PTB reads "3 1/2" as one number and "3, 1/2" as two.
    "english": (
        "The man's dogs' isn't can't runs with Mr. U.S. T-shirt and/or 2.5 a\u00a01/2 10:30 $5 £3 "
        '50% (brown) "stop" dog,cat café street sitting on white table',
        [" ", " ", ", ", " - ", "; "],
        ".",
    ),
    "french": (
        "L'objet l\u2019herbe mesure 2.5 2,5 et/ou 1/2 arc-en-ciel «chien» (été) e\u0301te\u0301 "
        "50% 3€ une femme dans avec près fenêtre chien,chat",
        [" ", " ", ", ", "\u00a0: "],
        " !",
    ),
    "hindi": ("लाल केतली चूल्हे पर रखी है मेज़ खिड़की टँगा २.५ धीरे-धीरे", [" ", ", "], "।"),
    "kannada": ("ಕೆಂಪು ನಾಯಿ ಹುಲ್ಲಿನ ಮೇಲೆ ಓಡುತ್ತಿದೆ ಮಗು ಬೆಕ್ಕು ನೀರಿನಲ್ಲಿ ಬಸ್\u200cನಲ್ಲಿ", [" ", ", "], "."),
    "arabic": (
        "كَلْبٌ يجري على العشب قطة تجلس فوق ٢\u066b٣ \u200fرجل",
        [" ", "، ", "؛ "],
        "؟",
    ),
    "thai": ("สุนัข วิ่ง บน หญ้า แมว นั่ง น้ำ ผู้ชาย เด็กๆ 2.5", ["", "", " "], ""),
    "chinese": (
        "灶台 上 有 一个 红色 的 水壶 《书》 T恤 2.5 iPhone 𠮷",
        ["", "", "\uff0c", "、"],
        "。",
    ),
    "japanese": ("犬 が 芝生 を 走っている コーヒー ケーキ 人々 「本」", ["", "", "、"], "。"),
    "khmer": ("ឆ្កែ រត់ លើ ស្មៅ ឆ្មា អង្គុយ តុ ក្រហម", ["", "\u200b", " "], "។"),
    "burmese": ("ခွေး မြက်ခင်း ပေါ်မှာ ပြေး နေသည် ကြောင် စားပွဲ", ["", " ", "၊ "], "။"),
    "sinhala": ("බල්ලා තණකොළ මත දුවයි ක්\u200dරීඩා පූසා මේසය රතු", [" ", ", "], "."),
    "odia": ("କୁକୁର ଘାସ ଉପରେ ଦୌଡୁଛି ବିଲେଇ ନାଲି ପିଲା", [" ", ", "], "।"),
}


def generate_captions(language, seed, count=30):
    words, separators, terminator = LANGUAGES[language]
    rng = random.Random(seed)
    captions = []
    for _ in range(count):
        first, *rest = rng.choices(words.split(" "), k=rng.randint(5, 12))
        captions.append(
            first + "".join(rng.choice(separators) + word for word in rest) + terminator
        )
    return captions


def build_corpus(captions):
    return factories.create_corpus([[caption] for caption in captions], tokenizer="auto")


def decode_references(corpus):
    return [corpus.vocabulary.decode(row) for row in corpus.tokens.tolist()]


def score_captions(predictions, references, **options):
    return captionlab.score(dict(enumerate(predictions)), dict(enumerate(references)), **options)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("language", LANGUAGES)
def test_vocabulary_decode_gives_text_that_scores_100_against_its_reference(
    tmp_path, language, seed
):
    references = generate_captions(language, seed)
    build_corpus(references).save(tmp_path / "corpus")
    corpus = Corpus.load(tmp_path / "corpus")
    predictions = decode_references(corpus)
    tokenized = tokenize_corpus(predictions, [[reference] for reference in references])

    expected_tokenizer = "ptb" if language == "english" else "intl"
    assert corpus.vocabulary.tokenizer == expected_tokenizer
    assert f"|tok:{expected_tokenizer}|" in tokenized.signature
    arguments = (
        dict(enumerate(tokenized.references)),
        {n: [p] for n, p in enumerate(tokenized.predictions)},
    )
    assert Bleu().compute_score(*arguments, verbose=0)[0] == pytest.approx([1] * 4)
    assert Rouge().compute_score(*arguments)[0] == pytest.approx(1)
    assert compute_cider(tokenized) == pytest.approx(1000)

    for prediction, reference, row in zip(predictions, references, corpus.tokens, strict=True):
        # A tokenizer that drops letters or vowel marks on both sides would also score 100.
        assert extract_letters(prediction) == extract_letters(reference)
        tokens = corpus.vocabulary.encode(corpus.vocabulary.split_caption(prediction), {})
        assert tokens == row[row != 0][:-1].tolist()


def extract_letters(text):
    normalized = unicodedata.normalize("NFC", text.lower())
    return [character for character in normalized if unicodedata.category(character)[0] in "LMN"]


def test_tokenize_intl_inverts_join_words_on_random_text():
    rng = random.Random(0)
    alphabet = "aé1٢ .,'/-_%$(。狗がーน้ำកា್ಕि།་ཀ😀\u200b\u200c\u200f"
    for _ in range(5000):
        words = tokenize_intl("".join(rng.choices(alphabet, k=rng.randint(0, 10))))
        assert tokenize_intl(join_words(words, "intl")) == words


@pytest.mark.parametrize(
    ("caption", "expected"),
    [
        ("L\u2019objet mesure 2.5 cm et/ou 1/2 pouce.", "l'objet mesure 2.5 cm et/ou 1/2 pouce"),
        ("chien,chat (en 2024).", "chien chat en 2024"),
        ("一件T恤。", "一 件 t 恤"),
        ("วิ่งบน", "วิ่ ง บ น"),
        ("रखी है।", "रखी है"),
        ("ཁྱི་ནག་པོ།", "ཁྱི་ ནག་ པོ"),
        ("¿...?", ""),
    ],
)
def test_tokenize_intl_keeps_words_whole(caption, expected):
    assert tokenize_intl(caption) == expected.split()


@pytest.mark.parametrize(
    ("reference", "expected"),
    [
        (
            "The man's dog,cat can't pay £2.50 (cash).",
            "the man's dog cat can't pay £ 2.50 ( cash )",
        ),
        ("L'objet mesure 2.5 cm et/ou 1/2 pouce", "l'objet mesure 2.5 cm et/ou 1/2 pouce"),
        ("灶台上有一个红色的水壶。", "灶台上有一个红色的水壶"),
        ("ཁྱི་ནག་པོ།", "ཁྱི་ནག་པོ"),
    ],
)
def test_vocabulary_decode_returns_readable_text(reference, expected):
    assert decode_references(build_corpus([reference])) == [expected]


def test_corpus_build_gives_the_scorers_tokens_on_coco(coco_captions):
    captions = [text for image in list(coco_captions.values())[:400] for text in image]
    captions = [caption for caption in captions if "(" not in caption]
    corpus = build_corpus(captions)
    words = [corpus.vocabulary.split_caption(text) for text in decode_references(corpus)]
    assert words == [line.split() for line in tokenize_for_scoring(captions)]


def test_vocabulary_decode_joins_with_spaces_under_the_papers_tokenizer():
    assert Vocabulary(["一", "狗"], "papers").decode([4, 5]) == "一 狗"


@pytest.mark.parametrize(
    ("captions", "expected"),
    [
        (["a dog", "a cat"], "ptb"),
        (["dog", "cat", "zebra", "pizza"], "ptb"),
        (["red kettle stove", "blue mug desk"], "ptb"),
        (["a sign that reads 出口", "a jalapeño on a plate in a café"], "ptb"),
        (["Axial CT abdomen: hepatic haemangioma", "Lateral radiograph, distal femur"], "ptb"),
        (["un chien court sur l'herbe", "un chat dort"], "intl"),
        (["ein Hund rennt", "eine Katze schläft"], "intl"),
        (["un perro corre", "un gato duerme"], "intl"),
        (["un cane corre sull'erba", "una donna legge un libro"], "intl"),
        (["seekor anjing berlari", "kucing tidur"], "intl"),
        (["собака бежит", "кошка спит"], "intl"),
        (["a dog is running on the grass", "the cat is sleeping", "ಕೆಂಪು ನಾಯಿ"], "intl"),
    ],
)
def test_select_tokenizer_needs_evidence_against_english(captions, expected):
    assert select_tokenizer(captions) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Basal cell carcinoma|Melanocytic nevus|Actinic keratosis|Tinea corporis|Acne vulgaris",
        "diabetic retinopathy|macular edema|retinitis pigmentosa|normal fundus|optic disc drusen",
        "a photo of Passer domesticus|a photo of Turdus merula|a photo of Sturnus vulgaris",
        "spaghetti carbonara|margherita pizza|lasagna|tiramisu|chicken quesadilla|tuna sashimi",
        "2012 Ferrari 458 Italia coupe|2007 Hyundai Elantra sedan|2012 Toyota Corolla sedan",
        "Luiz Inácio Lula da Silva speaks in Brasília|Andrés Manuel López Obrador at a rally"
        "|Rafael Nadal beats Novak Djokovic|Giorgia Meloni arrives at Palazzo Chigi",
    ],
    ids=["dermatology", "ophthalmology", "species", "food", "cars", "news"],
)
def test_select_tokenizer_keeps_ptb_for_loanwords_and_proper_nouns(text):
    captions = text.split("|")
    samples = [s for size in range(2, len(captions) + 1) for s in combinations(captions, size)]
    assert [sample for sample in samples if select_tokenizer(sample) != "ptb"] == []


def test_select_tokenizer_keeps_ptb_for_any_sample_of_coco(coco_captions):
    rng = random.Random(0)
    captions = [image[0] for image in coco_captions.values()]
    foreign = generate_captions("french", 0, 10) + generate_captions("kannada", 0, 10)
    assert select_tokenizer(captions[:1000] + foreign) == "ptb"
    assert {select_tokenizer(rng.sample(captions, rng.randint(2, 20))) for _ in range(200)} == {
        "ptb"
    }


def test_score_splits_chinese_into_characters():
    references = [
        *("灶台上有一个红色的水壶。", "书桌上放着蓝色的杯子。", "架子上立着绿色的瓶子。"),
        *("长凳下面有黄色的手电筒。", "窗户旁边是黑色的收音机。", "托盘里有一只白色的碗。"),
        *("挂钩上挂着橙色的围巾。", "本子上面有紫色的铅笔。"),
    ]
    predictions = [reference.replace("的", "") for reference in references]
    with pytest.warns(UserWarning, match="SPICE is n/a"):
        scores = score_captions(predictions, references, spice=True)
    assert (scores["bleu4"], scores["cider"]) == pytest.approx((73.11, 787.78), abs=0.005)
    assert scores["meteor"] is scores["spice"] is None
    assert re.search(r"\|tok:intl\|.*\|meteor:n/a\|.*\|sacrebleu:\d", scores["signature"])


def test_score_ignores_the_hindi_sentence_terminator():
    references = generate_captions("hindi", 0)
    scores = score_captions([text.rstrip("।") for text in references], references)
    assert scores["bleu4"] == pytest.approx(100)


def test_score_distinguishes_kannada_words_that_differ_in_vowel_marks():
    references = ["ಕಾಲು ಮನೆ ಹುಲಿ ಬೆಳೆ", "ನಾಯಿ ಮರಿ ಕೆರೆ ತಲೆ"]
    predictions = ["ಕೀಲಿ ಮೀನು ಹಾಲು ಬಿಳಿ", "ನೋಯು ಮೂರು ಕುರಿ ತೂಲಿ"]
    scores = score_captions(predictions, references)
    assert [scores[key] for key in ("bleu1", "rouge_l", "cider")] == pytest.approx([0] * 3)


def test_tokenize_corpus_selects_the_tokenizer_from_the_references_alone():
    english = ["a dog is running on the grass", "the cat is sleeping"]
    hindi = generate_captions("hindi", 0, 2)
    assert tokenize_corpus(hindi, [[text] for text in english]).tokenizer == "ptb"
    assert tokenize_corpus(english, [[text] for text in hindi]).tokenizer == "intl"


def test_score_names_the_file_whose_references_are_only_punctuation(tmp_path):
    path = factories.write_file(tmp_path, "references.csv", "image,caption\na.jpg,...\nb.jpg,?!\n")
    with pytest.raises(UserError, match=r"references\.csv: .* no reference with a word.*a\.jpg"):
        captionlab.score({"a.jpg": "a dog", "b.jpg": "a cat"}, path)


def test_score_warns_about_an_image_whose_references_are_only_punctuation():
    references = generate_captions("hindi", 0, 3)
    with pytest.warns(UserWarning, match="no reference with a word in it: 3$"):
        scores = score_captions([*references, "लाल"], [*references, "।"])
    assert scores["rouge_l"] == pytest.approx(75)


def test_corpus_build_skips_references_that_are_only_punctuation():
    corpus = factories.create_corpus([["!!!", "a dog"], ["a cat", "(...)"]], tokenizer="auto")
    assert decode_references(corpus) == ["a dog", "a cat"]
