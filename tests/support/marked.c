#include "support/marked.h"

#include <string.h>

#include "document/characters/anim-skin.h"
#include "document/characters/anim-views.h"

#define N_FRAMES 8

static AnimSprite *
make_sprite (void)
{
  AnimSprite *sprite = anim_record_new (&anim_sprite_kind, "s");
  g_autoptr (AnimImage) block = anim_image_new (4, 4, NULL);
  g_autoptr (AnimArt) art = anim_art_new ();

  memset (block->pixels, 0xFF, (gsize) 4 * 4 * 4);
  for (int i = 0; i < N_FRAMES; i++)
    {
      int side = i + 1 < N_FRAMES ? 4 : 0;

      anim_art_add_frame (art, &(AnimFrame){ block, { 0, 0, side, side }, 2 + i, 9, 16, 16 });
    }
  anim_record_set (&sprite->record, "File", "s.png", NULL);
  anim_sprite_set_source (sprite, art, NULL);
  return sprite;
}

AnimSnapshot *
marked_snapshot_new (const char *lines)
{
  g_autoptr (AnimSnapshot) empty = anim_snapshot_new ();
  g_autoptr (AnimDraft) draft = anim_draft_new (empty);
  g_auto (GStrv) split = g_strsplit (lines, "\n", -1);
  AnimAnimation *animation = NULL;
  AnimRecord *record = NULL;

  anim_draft_add (draft, make_sprite ());
  for (char **line = split; *line != NULL; line++)
    {
      g_autoptr (GError) error = NULL;
      char *end = strchr (*line, **line == '[' ? ']' : '=');

      g_assert_nonnull (end);
      *end = '\0';
      if (g_str_has_prefix (*line, "[Character "))
        anim_draft_add (draft,
                        record = anim_record_new (&anim_character_kind, strchr (*line, ' ') + 1));
      else if (g_str_has_prefix (*line, "[Skin "))
        anim_draft_add (draft, record = anim_record_new (&anim_skin_kind, strchr (*line, ' ') + 1));
      else if (g_str_has_prefix (*line, "[Facing "))
        {
          AnimBearing bearing = { 0 };

          anim_bearing_parse (strchr (*line, ' ') + 1, &bearing, &error);
          record = &anim_animation_edit_facing (animation, bearing)->record;
        }
      else if (**line == '[')
        {
          animation = anim_record_new (&anim_animation_kind, *line + 1);
          record = &animation->record;
          anim_record_set (record, "Sprite", "s", &error);
          anim_draft_add (draft, record);
        }
      else
        anim_record_set (record, *line, end + 1, &error);
      g_assert_no_error (error);
    }
  return anim_draft_finish (draft);
}

AnimPlaythrough *
marked_playthrough_new (const char *lines)
{
  g_autoptr (AnimSnapshot) snapshot = marked_snapshot_new (lines);

  return anim_playthrough_new (snapshot, anim_snapshot_next (snapshot, &anim_animation_kind, NULL));
}

const AnimAnimation *
marked_find (const AnimSnapshot *snapshot, const char *name)
{
  const AnimAnimation *animation = anim_snapshot_find (snapshot, &anim_animation_kind, name);

  g_assert_nonnull (animation);
  return animation;
}

void
marked_assert_key (const AnimAnimation *animation, const char *key, const char *expected)
{
  g_autofree char *member = NULL;
  const AnimField *field = anim_kind_find_field (&anim_animation_kind, key, &member);
  g_autofree char *text = anim_record_format (&animation->record, field, member);

  g_assert_cmpstr (text, ==, expected);
}

AnimPlayerPose
marked_get_pose (const AnimPlaythrough *playthrough, AnimTime time, double parameter)
{
  AnimPlayer player = anim_playthrough_seek (playthrough, time, parameter);

  return anim_player_get_drawn_pose (&player);
}
