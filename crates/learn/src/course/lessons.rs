//! The steps of each lesson. Step N has the words `course-LESSON-N`, from 1, unless it is a drill.

use samok_coach::Lesson;

use super::drawing::Layer::{self, *};
use super::step::Step;
use super::turn::Aim::{self, *};

const fn look(moves: &'static str, layers: &'static [Layer]) -> Step {
    task(moves, &[]).with(layers)
}

const fn task(moves: &'static str, aims: &'static [Aim]) -> Step {
    Step { moves, aims, replies: "", layers: &[], is_drill: false }
}

const fn drill(moves: &'static str, aims: &'static [Aim]) -> Step {
    Step { is_drill: true, ..task(moves, aims) }
}

impl Step {
    const fn against(self, replies: &'static str) -> Self {
        Self { replies, ..self }
    }

    const fn with(self, layers: &'static [Layer]) -> Self {
        Self { layers, ..self }
    }
}

const BARE: &[Aim] = &[Routine("", "")];

pub(super) fn steps(lesson: Lesson) -> &'static [Step] {
    LESSONS.iter().find(|&&(other, _)| other == lesson).map_or(&[], |(_, steps)| steps)
}

#[rustfmt::skip]
const LESSONS: &[(Lesson, &[Step])] = &[
    (Lesson::Rules, &[
        task("", &[Drop("d1"), Drop("d3")]).against("4"),
        task("212427", &[Four]).with(&[Threats]),
        task("213344", &[Four]),
        task("1223433454", &[Four]),
        task("4444443322", &[Four]),
        drill("1314257", &[Four]),
        drill("535457", &[Four]),
    ]),
    (Lesson::MissedWin, &[
        look("453515", &[Threats]),
        task("26264256", &[Four]),
        task("2725362", &[Four]),
        drill("674735471", &[Four]),
        drill("3641643424", &[Four]),
        drill("45244245543", &[Four]),
    ]),
    (Lesson::LateBlock, &[
        look("43735", &[Threats]),
        task("175717", &[Block]),
        task("4344546", &[Block]),
        drill("45744545", &[Block]),
        drill("557133164", &[Block]),
        drill("42622363667", &[Block]),
    ]),
    (Lesson::Diagonal, &[
        look("5444443331", &[Threats, Support]),
        task("343556744556", &[Four]).with(&[Threats]),
        task("6554365665", &[Four]),
        drill("5455444542513", &[Four]),
        drill("355555453421", &[Four]),
        drill("55415444516723", &[Four]),
    ]),
    (Lesson::MissedDiagonal, &[
        look("441323243", &[Threats]),
        task("524376533455", &[Block]),
        task("55554666326", &[Block]),
        drill("2446357453566", &[Block]),
        drill("4333534576", &[Block]),
        drill("555455444473456", &[Block]),
    ]),
    (Lesson::Centre, &[
        look("", &[AllLineCounts]),
        task("", &[Centre]).with(&[LineCounts]),
        task("44", &[Centre]).with(&[LineCounts]),
        drill("541", &[Centre]),
        drill("425334", &[Centre]),
    ]),
    (Lesson::OpenThree, &[
        look("44553", &[Threats]),
        task("4461", &[Fork]),
        task("445", &[StopFork]),
        drill("64733", &[Fork]),
        drill("4474244", &[StopFork]),
        drill("464431253", &[StopFork]),
    ]),
    (Lesson::DoubleThreat, &[
        look("6456523633554", &[Threats]),
        task("447721", &[Fork]),
        task("45553435441265523", &[Block]).with(&[Threats]),
        task("425212", &[Block]),
        drill("66331737", &[Fork]),
        drill("22432344544", &[Fork]),
        drill("4523246215536", &[Fork]),
    ]),
    (Lesson::StackedThreats, &[
        look("344724433346", &[Threats]),
        task("344437333", &[Fork]),
        task("7345447746", &[Fork]),
        drill("533143444176", &[Fork]),
        drill("4262236366752", &[Fork]),
    ]),
    (Lesson::ForcingChain, &[
        look("573636426344", &[Sequence("525")]),
        task("573636426344", &[Keep("LLLDWLL"), Keep("LLLLWLL")]).against("2"),
        task("62433664754", &[Keep("LLLLWLL"), Keep("LLLLWLL")]).against("7"),
        drill("45232462155365", &[Keep("LLDLLWL"), Keep("LLWLLLL")]).against("6"),
        drill("4414454455322", &[Keep("LLL-WLL"), Keep("LLW-LLL")]).against("3"),
    ]),
    (Lesson::CheckAbove, &[
        look("43414433", &[Threats, Danger]),
        task("744534345", &[Safe]).with(&[Threats]),
        task("655255234333", &[Safe]),
        drill("3434432353352", &[Safe]),
        drill("545561333633534444545", &[Safe]),
    ]),
    (Lesson::PlayingUnder, &[
        look("2641224413", &[Threats]),
        task("74143163732", &[Four]),
        task("247664544", &[Safe]),
        drill("6524466744", &[Safe]),
        drill("335777275664", &[Four]),
        drill("356456334354433554451", &[Safe]),
    ]),
    (Lesson::WaitingThreat, &[
        look("35352554", &[Threats]),
        task("46746355", &[Wait]),
        task("756556676", &[Keep("WWWLWWW")]).with(&[Threats]),
        drill("4124535", &[Wait]),
        drill("334265354", &[Wait]),
        drill("36324433644", &[Keep("WWWWLWW")]),
    ]),
    (Lesson::Zugzwang, &[
        look("2533553361622546241554424243131117", &[Threats, Danger]),
        task("4631446325462622643535552453723", &[Keep("D----WD")]).with(&[Threats]),
        task("363213623642263667474442432777", &[Keep("D---D-W")]).with(&[Threats]),
        drill("14222447456555646646251577116213332", &[Keep("W-L---L")]),
        drill("4444533336652212246655542526637131", &[Keep("W-----D")]),
    ]),
    (Lesson::SafeMoves, &[
        look("367633647755646644345555417113377", &[Threats, SafeCells]),
        task("367633647755646644345555417113377", &[Keep("WD-----")]).against("1")
            .with(&[Threats, SafeCells]),
        task("42246566622655445224545611111177337", &[Keep("--L---W")]).against("7")
            .with(&[Threats]),
        drill("4334335544475535775463177166627661", &[Keep("WD-----"), Keep("WL-----")]).against("1"),
        drill("45446546552324112265112245117776", &[Keep("--D--WL"), Keep("--D---W")]).against("67"),
    ]),
    (Lesson::FollowUp, &[
        look("44441177", &[]),
        look("36555542332364444335457111122667", &[Threats, Shares]),
        task("365555423323644443354571111226677", &[FollowUp]).against("1726").with(&[Threats]),
        task("3273233444224435453711167177766", &[FollowUp]).against("15").with(&[Threats]),
        drill("454515542342541641221315166", &[FollowUp]).against("63"),
        drill("34344323533524441755722771556", &[FollowUp]).against("26"),
    ]),
    (Lesson::OddEven, &[
        look("54446641623565665413453321222521", &[Threats, Shares]),
        task("34333443446455556766535221", &[FollowUp]).against("267").with(&[Threats]),
        task("436667337443", &[Keep("LLLDDLW")]),
        task("2442242564455", &[Keep("LWDLLLL")]),
        drill("344433143446367763", &[Keep("LL--LWL")]),
        drill("444453374335521", &[Keep("LLDLLLW")]),
    ]),
    (Lesson::Pairs, &[
        look("1122", &[Labelled("c1 d1", "A")]),
        task("11224", &[Pair("c1 d1")]).with(&[Labelled("c1 d1", "A")]),
        look("332422443432434753212176", &[Labelled("e2 f2", "A"), Threats]),
        task("3324224434324347532121765", &[Pair("e2 f2")]).against("571")
            .with(&[Labelled("e2 f2", "A"), Threats]),
        drill("44424724272234127671771156", &[Pair("e2 f2")]).against("63")
            .with(&[Labelled("e2 f2", "A")]),
        drill("4355344355473344355266", &[Pair("f2 g2")]).against("62")
            .with(&[Labelled("f2 g2", "A")]),
    ]),
    (Lesson::HoldDraw, &[
        look("4545542646255463333224522377111113766", &[AllToMover]),
        task("5553545533223322137117777644466646", &[Keep("LL-D-LL")]),
        task("544466416235656654134533212225217", &[FollowUp]).against("71").with(&[Threats]),
        drill("444435555357431236612752223473762", &[Keep("L----LD")]),
        drill("43333444554652116622343177211227717", &[Keep("----LLD"), Keep("----DL-")]).against("5"),
    ]),
    (Lesson::Undercut, &[
        look("2372322325315", &[Threats]),
        task("6356334755", &[Keep("LLWLLLL")]).with(&[Threats]),
        task("25633352352", &[Keep("LWLLLLL")]).with(&[Threats]),
        drill("22554376442551", &[Keep("LWLLLLL")]),
        drill("6366253533355", &[Keep("LLLLLWL")]),
    ]),
    (Lesson::SeveralThreats, &[
        look("333433324441441", &[Threats]),
        task("6747354712744332", &[Keep("LLLLWLL")]).with(&[Threats]),
        task("24465664644266422", &[Keep("LLL-L-D")]).with(&[Threats]),
        task("24476666444222246", &[Keep("WLL-LLL")]).with(&[Threats]),
        drill("764374777357641116", &[Keep("LLLWLL-")]),
        drill("4544455524212251472", &[Keep("LLL-LLD")]),
    ]),
    (Lesson::FirstMoves, &[
        look("", &[Labelled("d1", "+"), Labelled("c1 e1", "="), Labelled("a1 b1 f1 g1", "−")]),
        task("44", &[Keep("LLLWLLL")]),
        task("43", &[Keep("LLDDLWW")]),
        task("2", &[Keep("LDWDLLL")]),
        drill("45", &[Keep("WWLDDLL")]),
        drill("6", &[Keep("LLLDWDL")]),
    ]),
    (Lesson::Routine, &[
        task("41565544325432", BARE),
        task("22635335527442", BARE),
        task("34444555435674", BARE),
        task("45334444315234332555566", BARE).with(&[Threats]),
        task("4544344321255322", BARE),
        drill("23364642343346", BARE),
        drill("4156444355533366545463223", BARE),
        drill("35533556424446", BARE),
    ]),
    (Lesson::QuietTurns, &[
        task("3434434234355676", BARE),
        task("53435534443633", BARE),
        task("3223225364447443325", BARE).with(&[Threats]),
        task("51465566424441", BARE).against("65263"),
        drill("557246565474447755633", BARE),
        drill("472531334144252234", BARE).against("62765"),
    ]),
    (Lesson::ReadingMarks, &[
        task("44445334553352", &[Routine("e5", "")]),
        task("46233624223441", &[Routine("c4 d5", "")]),
        task("4333344646443566", &[Routine("e2", "")]).with(&[Threats]),
        task("755347345455433", &[Routine("", "c5")]),
        task("443233563434441136665755", &[Routine("e6", "")]).against("67112"),
        drill("4444413554555516", &[Routine("", "f2")]),
        drill("55545666466447", &[Routine("e5 f6", "")]),
        drill("1544325455344573236334511", &[Routine("a5", "")]).against("77172"),
    ]),
    (Lesson::AttackCells, &[
        task("3334443433447612", &[Take("WL--LLL")]),
        task("554632632233565524457444633", &[Avoid("f5")]),
        drill("2144225346443336", &[Take("LLLLWLL")]),
        drill("33241443342222367", &[Avoid("e1")]),
        drill("2463344446226626", &[Take("LLWLLLL")]),
        drill("44634437643366634", &[Avoid("a1")]),
    ]),
    (Lesson::DefenceCells, &[
        task("4344433367342222223", &[Take("L--LLDL")]),
        task("3333455454554166163665", &[Avoid("d5")]),
        drill("133334555544535761", &[Avoid("f2")]),
        drill("64364444222266435522", &[Take("L-L-LDL")]),
        drill("64554554444511566", &[Avoid("b1")]),
    ]),
];
