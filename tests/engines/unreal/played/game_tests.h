// Import, warnings, and the calls that a game makes.
#pragma once

#include "game.h"

TEST(Import, NamesAnAnimationWhoseLengthIsNotTheBakedOne) {
  for (const float rate_scale : {1.F, 2.F}) {
    Game game;
    game.add_animation<UAnimSequenceBase>(hack, hack_seconds).RateScale = rate_scale;
    ASSERT_EQ(game.factory.Reimport(game.tables), EReimportResult::Succeeded);
    if (rate_scale == 1)
      EXPECT_THAT(game.complaints(), IsEmpty());
    else
      EXPECT_THAT(game.complaints(),
                  ElementsAre(HasSubstr("Hack1 runs from 0 to 420 ms, but the skeleton file says 0 to 840")));
  }
  EXPECT_TRUE(URiposteTablesDefinition().CanImport());
}

TEST(Import, NamesASectionThatIsMissingOrHasMoved) {
  Game game("late_warp");
  UAnimMontage& combo = game.add_animation(u"/Game/Combo.Combo", 2);
  EXPECT_THAT((game.factory.Reimport(game.tables), game.complaints()), ElementsAre(HasSubstr("has no section B")));
  game.log.clear();
  combo.CompositeSections.Add({u"B", 0.8F, 2});
  EXPECT_THAT((game.factory.Reimport(game.tables), game.complaints()), ElementsAre(HasSubstr("runs from 800 to 2000")));
  game.log.clear();
  combo.CompositeSections.items[0].start = 1;
  EXPECT_THAT((game.factory.Reimport(game.tables), game.complaints()), IsEmpty());
}

TEST(Warnings, EachFaultOfTheSetupIsToldOnce) {
  Game game("late_warp");
  game.world.net_mode = NM_Client;
  game.add_animation(u"/Game/Lunge.Lunge", 0.5F);
  game.add_animation(u"/Game/Combo.Combo", 2);
  ARiposteSampleCharacter& fencer = game.spawn(u"fencer");
  ARiposteSampleCharacter& dummy = game.spawn(u"dummy", 900);
  fencer.Combat->Travel = ERiposteTravel::Animation;
  dummy.GetMesh()->animator = nullptr;
  for (const TCHAR* move : {u"lunge", u"flourish", u"lunge", u"flourish"}) {
    fencer.Combat->ForceMove(move);
    dummy.Combat->ForceMove(move);
    game.play(30);
  }
  EXPECT_THAT(game.complaints(),
              ElementsAre(HasSubstr("Error: Riposte replicates nothing"), HasSubstr("no animation instance"),
                          HasSubstr("without a Motion Warping component"), HasSubstr("has no section B")));
}

TEST(Reload, ARebakedFileReachesTheFightAndADamagedOneDoesNot) {
  Game game;
  ARiposteSampleCharacter& knight = game.spawn(u"knight");
  knight.Combat->SetHealth(40);
  game.play(1);
  const auto archetypes = [&] { return knight.Combat->GetFighter()->Tables().count(RIPOSTE_KIND_ARCHETYPE); };
  const uint32 before = archetypes();
  std::filesystem::resize_file("Combat.rpb", 100);
  game.play(40);
  EXPECT_EQ(archetypes(), before);
  Game::copy_tables("edited");
  game.play(40);
  EXPECT_EQ(archetypes(), before + 1);
  EXPECT_EQ(knight.Combat->GetState().Health, 40);
}

TEST(Events, AContactHasItsPointAndDirectionAndItsHandlerMayDestroyTheActor) {
  Game game;
  game.spawn(u"knight").Combat->PressInput(u"Light");
  ARiposteSampleCharacter& raider = game.spawn(u"raider", 100);
  const auto taken = listen_to(raider.Combat->OnContactTaken);
  raider.Combat->OnContactTaken.listeners.emplace_back(nullptr, [&](const FRiposteEvent&) { raider.Destroy(); });
  game.play(60);
  ASSERT_EQ(taken->size(), 1U);
  EXPECT_NEAR(taken->at(0).Location.X, 65, 1);
  EXPECT_GT(taken->at(0).Location.Z, 0);
  EXPECT_NEAR(taken->at(0).Direction.Size(), 1, 0.01);
  EXPECT_EQ(game.subsystem->GetFighters().Num(), 1);
}

TEST(Events, AStatusStartsHurtsAndIsCleared) {
  Game game("late_warp");
  URiposteCombatComponent& combat = *game.spawn(u"dummy").Combat;
  const auto started = listen_to(combat.OnStatusStarted);
  const auto damaged = listen_to(combat.OnDamaged);
  const auto ended = listen_to(combat.OnStatusEnded);
  EXPECT_FALSE(combat.AddStatus(u"Status.Misspelt", 1));
  ASSERT_TRUE(combat.AddStatus(u"Status.Burning", 0));
  game.play(35);
  ASSERT_TRUE(combat.ClearStatus(u"Status.Burning"));
  game.play(35);
  EXPECT_EQ(started->size(), 1U);
  EXPECT_EQ(damaged->size(), 3U);
  EXPECT_EQ(ended->size(), 1U);
}

TEST(Hud, ListsTheNextMovesAndTheDebuggerShowsVerdicts) {
  Game game;
  ARiposteSampleCharacter& raider = game.spawn(u"raider");
  APlayerController& player = game.possess(raider);
  game.tap_light();
  game.play(5);
  const FRiposteNextMove next = raider.Combat->GetNextMoves()[0];
  EXPECT_TRUE(next.Move == u"hack_2" && next.Inputs[0] == u"Light" && next.bIsAllowed);
  EXPECT_EQ(next.OpensIn, 13);
  RiposteCombatInstance.StartupModule();
  const auto page = IGameplayDebugger::Get().categories.Find(u"Riposte")->Execute();
  page->CollectData(&player, nullptr);
  EXPECT_THAT(narrowed(page->lines[1].text), HasSubstr("started hack_1"));
  RiposteCombatInstance.ShutdownModule();
}

TEST(Saves, AFightLoadsIntoANewLevelByNameWithItsPlacesAndItsMontage) {
  TArray<uint8> save;
  {
    Game before("edited");
    before.spawn(u"squire", 250).Combat->SetHealth(77);
    before.spawn(u"raider").Combat->PressInput(u"Light");
    before.play(5);
    save = before.subsystem->SaveFight();
  }
  EXPECT_EQ(URiposteWorldSubsystem::GetSavedNames(save).Num(), 2);
  Game game;
  game.add_animation(hack, hack_seconds);
  ARiposteSampleCharacter& raider = game.spawn(u"raider", 0, 900);
  auto& knight = *NewObject<ARiposteSampleCharacter>(nullptr, u"Other");
  knight.Combat->Tables = game.tables;
  knight.Combat->SaveName = u"squire";
  static_cast<UActorComponent*>(knight.Combat)->BeginPlay();
  FRiposteLoadReport report;
  EXPECT_FALSE(game.subsystem->LoadFight(TArray<uint8>(save.GetData(), 50), report));
  EXPECT_FALSE(report.Error.IsEmpty());
  ASSERT_TRUE(game.subsystem->LoadFight(save, report));
  EXPECT_TRUE(report.Losses[0].Name == u"squire" && report.Losses[0].Kind == ERiposteKind::Archetype);
  game.tables->Aliases.Add({ERiposteKind::Archetype, u"squire", u"knight"});
  ASSERT_TRUE(game.subsystem->LoadFight(save, report));
  EXPECT_TRUE(report.Losses.IsEmpty());
  game.play(1);
  EXPECT_EQ(knight.Combat->GetState().Health, 77);
  EXPECT_NEAR(knight.location.X, 250, 0.01);
  EXPECT_EQ(raider.Combat->GetState().Target.Get(), &knight);
  EXPECT_GT(animator_of(raider).playing->position, 0.05);
  game.play(40);
  EXPECT_NEAR(raider.location.X, 90, 0.5);
}

TEST(Saves, AFighterStreamsOutWithOneActorAndInWithAnother) {
  Game game;
  game.add_animation(hack, hack_seconds);
  ARiposteSampleCharacter& gone = game.spawn(u"raider", 0, 400);
  gone.Combat->PressInput(u"Light");
  game.play(5);
  const uint32_t id = gone.Combat->GetFighter()->Id;
  const TArray<uint8> save = gone.Combat->StreamOut();
  static_cast<UActorComponent*>(gone.Combat)->EndPlay(EEndPlayReason::Destroyed);
  EXPECT_TRUE(game.subsystem->GetFighters().IsEmpty());
  game.play(60);
  FRiposteLoadReport report;
  EXPECT_FALSE(gone.Combat->StreamIn(save, report));
  ARiposteSampleCharacter& back = game.spawn(u"raider");
  ASSERT_TRUE(back.Combat->StreamIn(save, report));
  game.play(1);
  EXPECT_EQ(game.subsystem->GetFighters().Num(), 1);
  EXPECT_EQ(game.subsystem->FindActor(id), &back);
  EXPECT_NEAR(back.location.Y, 400, 0.01);
  EXPECT_GT(animator_of(back).playing->position, 0.05);
}

TEST(Saves, AHandlerMayLoadACheckpoint) {
  Game game;
  ARiposteSampleCharacter& knight = game.spawn(u"knight");
  game.possess(knight);
  const TArray<uint8> checkpoint = game.subsystem->SaveFight();
  FRiposteLoadReport report;
  knight.Combat->OnDied.listeners.emplace_back(
      nullptr, [&](const FRiposteEvent&) { game.subsystem->LoadFight(checkpoint, report); });
  knight.location.X = 500;
  knight.Combat->SetHealth(0);
  game.play(2, 30);
  EXPECT_GT(knight.Combat->GetState().Health, 0);
  EXPECT_NEAR(knight.location.X, 0, 0.01);
}

TEST(Recordings, AFileGrowsAsTheGamePlaysOrHasTheLastSeconds) {
  Game game;
  EXPECT_FALSE(game.subsystem->StartRecording(u"early.rpr"));
  game.spawn(u"knight").Combat->PressInput(u"Light");
  game.spawn(u"raider", 100);
  EXPECT_FALSE(game.subsystem->StartRecording(u"../../Combat.rpb/not_a_folder.rpr"));
  ASSERT_TRUE(game.subsystem->StartRecording(u"grown.rpr"));
  game.play(20);
  const auto size = std::filesystem::file_size("Saved/Riposte/grown.rpr");
  EXPECT_GT(size, 0U);
  game.play(20);
  EXPECT_GT(std::filesystem::file_size("Saved/Riposte/grown.rpr"), size);
  EXPECT_FALSE(game.subsystem->SaveLastSeconds(u"last.rpr"));
  ASSERT_TRUE(game.subsystem->KeepLastSeconds(2));
  game.play(20);
  ASSERT_TRUE(game.subsystem->SaveLastSeconds(u"last.rpr"));
  for (const char* name : {"Saved/Riposte/grown.rpr", "Saved/Riposte/last.rpr"}) {
    std::string magic(3, ' ');
    std::ifstream(name).read(magic.data(), 3);
    EXPECT_EQ(magic, "RPR");
  }
}

TEST(Sample, TheStickWalksItOnlyWhileItIsFree) {
  Game game;
  ARiposteSampleCharacter& raider = game.spawn(u"raider");
  game.possess(raider);
  const auto walked = [&] {
    const double before = raider.location.Y;
    game.inputs.push_back({ETriggerEvent::Triggered, {&game.stick, {{1, 0}}}});
    game.play(2);
    return raider.location.Y - before;
  };
  EXPECT_NEAR(walked(), 10, 0.01);
  raider.Combat->ForceMove(u"parry");
  EXPECT_NEAR(walked(), 0, 0.01);
}
