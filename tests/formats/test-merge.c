#include <string.h>

#include "formats/merge/anim-merge.h"

#define WALK "[Animation walk]\n"
#define NORTH "[Facing N walk]\n"
#define CELS "[Animation walk]: the cels, with all that is on them"
#define HERO(name, fps) \
  "[Character " name "]\n[Animation " name "/a]\nFps=" fps "\n[Facing N " name "/a]\nFrames=1;\n"

static char *
merge (
    const char *base, const char *mine, const char *theirs, AnimMergeSide winner, GPtrArray *found)
{
  g_autoptr (GBytes) a = g_bytes_new_static (base, strlen (base));
  g_autoptr (GBytes) b = g_bytes_new_static (mine, strlen (mine));
  g_autoptr (GBytes) c = g_bytes_new_static (theirs, strlen (theirs));
  g_autoptr (GBytes) merged = anim_merge (a, b, c, winner, found);

  return g_strdup_printf ("%.*s", (int) g_bytes_get_size (merged),
                          (const char *) g_bytes_get_data (merged, NULL));
}

static void
assert_merge (const char *base,
              const char *mine,
              const char *theirs,
              AnimMergeSide winner,
              const char *expected,
              const char *conflict)
{
  g_autoptr (GPtrArray) conflicts = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *merged = merge (base, mine, theirs, winner, conflicts);

  g_assert_cmpstr (merged, ==, expected);
  g_assert_cmpuint (conflicts->len, ==, conflict != NULL);
  g_assert_cmpstr (conflict != NULL ? conflicts->pdata[0] : NULL, ==, conflict);
}

static void
test_clean (void)
{
  /* The base, one side, the other, and the result whichever is mine. */
  static const char *const cases[][4] = {
    { "[a]\nx=1\ny=1\n", "[a]\nx=2\ny=1\n", "[a]\nx=1\ny=2\n", "[a]\nx=2\ny=2\n" },
    { "[a]\nx=1\ny=1\n", "[a]\nx=2\n", "[a]\nx=2\ny=1\nz=1\n", "[a]\nx=2\nz=1\n" },
    { "[a]\nx=1\n", "[a]\n; caf\xe9\nx=1\n", "[a]\nx=2 ; why\n", "[a]\n; caf\xe9\nx=2 ; why\n" },
    { "[a]\nx=1\n\n# b\n[b]\nx=1\n", "[a]\nx=1\n", "[a]\nx=1\n\n# b\n[b]\nx=1\n\n[c]\nx=3\n",
      "[a]\nx=1\n\n[c]\nx=3\n" },
    { "[a]\nx=1\n", "[b]\nx=1\n", "[a]\nx=2\n", "[b]\nx=2\n" },
    { "[a]\r\nx=1\r\ny=1", "[a]\r\nx=2\r\ny=1", "[a]\r\nx=1\r\ny=1\r\n[b]\r\nx=1",
      "[a]\r\nx=2\r\ny=1\r\n[b]\r\nx=1" },
    { "[a]\nx=1\n[a]\nx=1\n", "[a]\nx=2\n[a]\nx=1\n", "[a]\nx=1\n[a]\nx=3\n",
      "[a]\nx=2\n[a]\nx=3\n" },
    { WALK "Frames=1;2;\n", WALK "Frames=1;2;3;\n", WALK "Frames=1;2;\nEvents=1:step;\n",
      WALK "Frames=1;2;3;\nEvents=1:step;\n" },
    { WALK "Frames=1;2;\n", WALK "Frames=2;1;\n", WALK "Frames=1;2;\nFps=5\n",
      WALK "Frames=2;1;\nFps=5\n" },
    { WALK "Fps=1\n", "[Animation run]\nFps=1\n",
      WALK "Fps=1\n[Animation jab]\nNextOneOf=3:walk;1:jab;\nCancel walk=0\nCancel "
           "jab=1-2:walk\nAttach p=walk;behind\n",
      "[Animation run]\nFps=1\n[Animation jab]\nNextOneOf=3:run;1:jab;\nCancel run=0\nCancel "
      "jab=1-2:run\nAttach p=run;behind\n" },
    { "[Animation h/a]\nFps=1\nNextOneOf=1:a;\nCancel a=0\n",
      "[Animation h/b]\nFps=1\nNextOneOf=1:b;\nCancel b=0\n",
      "[Animation h/a]\nFps=2\nNextOneOf=1:a;\nCancel a=0\n",
      "[Animation h/b]\nFps=2\nNextOneOf=1:b;\nCancel b=0\n" },
    { WALK "Fps=1\n", "[Animation run]\nFps=1\n", WALK "Fps=1\n[Animation jab]\nNext=walk\n",
      "[Animation run]\nFps=1\n[Animation jab]\nNext=run\n" },
    { WALK "Frames=1;\n" NORTH "Frames=2;\n", WALK "Frames=0;1;\n" NORTH "Frames=3;2;\n",
      WALK "Frames=1;\n" NORTH "Frames=2;\n[Facing W walk]\nMirror=N\n",
      WALK "Frames=0;1;\n" NORTH "Frames=3;2;\n[Facing W walk]\nMirror=N\n" },
    { WALK "Fps=1\n", "[Animation run]\nFps=1\n", WALK "Fps=1\n" NORTH "Frames=1;\n",
      "[Animation run]\nFps=1\n[Facing N run]\nFrames=1;\n" },
    { WALK "Fps=1\n" NORTH "Frames=1;\n", "[Animation run]\nFps=1\n[Facing N run]\nFrames=2;\n",
      WALK "Fps=1\n" NORTH "Frames=1;\nSprite=s\n",
      "[Animation run]\nFps=1\n[Facing N run]\nFrames=2;\nSprite=s\n" },
    { HERO ("hero", "1"), HERO ("knight", "2"),
      HERO ("hero",
            "1") "[Animation hero/b]\nNext=a\n[Facing E hero/b]\n[Animation c]\nNext=hero/a\n",
      HERO ("knight", "2") "[Animation knight/b]\nNext=a\n[Facing E knight/b]\n[Animation "
                           "c]\nNext=knight/a\n" },
    { "[Character h]\n[Animation h/a]\nFps=1\n", "[Character h]\n[Animation h/z]\nFps=1\n",
      "[Character h]\n[Animation h/a]\nFps=1\n[Animation h/b]\nNext=a\n",
      "[Character h]\n[Animation h/z]\nFps=1\n[Animation h/b]\nNext=z\n" },
    { "[Sprite a]\nFile=a\n[Skin s]\nSprite a=b\n", "[Sprite z]\nFile=a\n[Skin s]\nSprite z=b\n",
      "[Sprite a]\nFile=a\n[Skin s]\nSprite a=c\n[Skin t]\nSprite a=b\nSprite b=a\n",
      "[Sprite z]\nFile=a\n[Skin s]\nSprite z=c\n[Skin t]\nSprite z=b\nSprite b=z\n" },
    { WALK "Review=guessed;tag-gone;repainted;\n", WALK "Review=tag-gone;repainted;\n",
      WALK "Review=guessed;repainted;\n", WALK "Review=repainted;\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *const *text = cases[i];

      assert_merge (text[0], text[1], text[2], ANIM_MERGE_MINE, text[3], NULL);
      assert_merge (text[0], text[2], text[1], ANIM_MERGE_MINE, text[3], NULL);
    }
  assert_merge ("[Sprite s]\nHashes=1;\n", "[Sprite s]\nHashes=2;\n", "[Sprite s]\nHashes=3;\n",
                ANIM_MERGE_MINE, "[Sprite s]\nHashes=2;\n", NULL);
}

static void
test_conflicts (void)
{
  /* The base, mine, theirs, the conflict, and the results if I win and if they do. */
  static const char *const cases[][6] = {
    { "[a]\nx=1\ny=1\nz=1\n", "[a]\nx=2\ny=2\nz=1\n", "[a]\nx=3\ny=1\nz=3\n",
      "[a] x: yours 2, theirs 3", "[a]\nx=2\ny=2\nz=3\n", "[a]\nx=3\ny=2\nz=3\n" },
    { "[a]\nx=1\ny=1\n", "[a]\ny=1\n", "[a]\nx=3\ny=1\n", "[a] x: yours none, theirs 3",
      "[a]\ny=1\n", "[a]\nx=3\ny=1\n" },
    { "[a]\nx=1\n", "", "[a]\nx=3\n", "[a]: you deleted it, and they changed it", "",
      "[a]\nx=3\n" },
    { "", "[a]\nx=2\n", "[a]\nx=3\n", "[a] x: yours 2, theirs 3", "[a]\nx=2\n", "[a]\nx=3\n" },
    { WALK "Frames=1;2;\nFps=1\n", WALK "Frames=1;2;\nFps=2\nBox hit=1:0,0,1x1;\n",
      WALK "Frames=0;1;2;\nFps=1\n", "[Animation walk]: the cels, with all that is on them",
      WALK "Frames=1;2;\nFps=2\nBox hit=1:0,0,1x1;\n", WALK "Frames=0;1;2;\nFps=2\n" },
    { WALK "Frames=1;\n" NORTH "Frames=2;\n", WALK "Frames=0;1;\n" NORTH "Frames=3;2;\n",
      WALK "Frames=1;\n" NORTH "Frames=2;\nBox hit=0:0,0,1x1;\n", CELS,
      WALK "Frames=0;1;\n" NORTH "Frames=3;2;\n",
      WALK "Frames=1;\n" NORTH "Frames=2;\nBox hit=0:0,0,1x1;\n" },
    { WALK "Frames=1;\n", WALK "Frames=1;2;\nFps=2\n", WALK "Frames=1;\n" NORTH "Frames=2;\n", CELS,
      WALK "Frames=1;2;\nFps=2\n", WALK "Frames=1;\nFps=2\n" NORTH "Frames=2;\n" },
    { WALK "Fps=1\n" NORTH "Frames=2;\n", "", WALK "Fps=2\n" NORTH "Frames=2;\n",
      "[Animation walk]: you deleted it, and they changed it", "",
      WALK "Fps=2\n" NORTH "Frames=2;\n" },
    { WALK "Fps=1\n" NORTH "Frames=2;\n", "", WALK "Fps=1\n" NORTH "Frames=3;\n",
      "[Animation walk]: you deleted it, and they changed it", "",
      WALK "Fps=1\n" NORTH "Frames=3;\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *const *text = cases[i];

      assert_merge (text[0], text[1], text[2], ANIM_MERGE_MINE, text[4], text[3]);
      assert_merge (text[0], text[1], text[2], ANIM_MERGE_THEIRS, text[5], text[3]);
    }
}

#define N_GROUPS 3
#define N_KEYS 4

/* A value of 0 is a key that isn't there. */
static char *
format (const int values[N_GROUPS * N_KEYS])
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < N_GROUPS * N_KEYS; i++)
    {
      if (i % N_KEYS == 0)
        g_string_append_printf (text, "\n[g%d]\n", i / N_KEYS);
      if (values[i] != 0)
        g_string_append_printf (text, "k%d=%d\n", i % N_KEYS, values[i]);
    }
  return g_string_free (text, FALSE);
}

static void
test_random (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < 2000; round++)
    {
      g_autoptr (GPtrArray) conflicts = g_ptr_array_new_with_free_func (g_free);
      g_autoptr (GKeyFile) result = g_key_file_new ();
      g_autofree char *base_text = NULL, *my_text = NULL, *their_text = NULL, *merged = NULL;
      int base[N_GROUPS * N_KEYS], mine[N_GROUPS * N_KEYS], theirs[N_GROUPS * N_KEYS];
      guint n_conflicts = 0;

      for (int i = 0; i < N_GROUPS * N_KEYS; i++)
        {
          base[i] = g_rand_int_range (rand, 0, 3);
          mine[i] = g_rand_int_range (rand, 0, 4) == 0 ? g_rand_int_range (rand, 0, 3) : base[i];
          theirs[i] = g_rand_int_range (rand, 0, 4) == 0 ? g_rand_int_range (rand, 0, 3) : base[i];
          n_conflicts += mine[i] != base[i] && theirs[i] != base[i] && mine[i] != theirs[i];
        }
      base_text = format (base);
      my_text = format (mine);
      their_text = format (theirs);
      merged = merge (base_text, my_text, their_text, ANIM_MERGE_MINE, conflicts);

      g_assert_cmpuint (conflicts->len, ==, n_conflicts);
      g_assert_true (g_key_file_load_from_data (result, merged, -1, G_KEY_FILE_NONE, NULL));
      for (int i = 0; i < N_GROUPS * N_KEYS; i++)
        g_assert_cmpint (g_key_file_get_integer (result, (char[]){ 'g', '0' + i / N_KEYS, 0 },
                                                 (char[]){ 'k', '0' + i % N_KEYS, 0 }, NULL),
                         ==, mine[i] != base[i] ? mine[i] : theirs[i]);
    }
}

static void
test_order (void)
{
  static const char *const texts[] = { "[a]\nX=1\n[b]\nY=1\n", "[b]\nY=1\n[a]\nX=1\n",
                                       "[a]\nX=2\n[b]\nY=1\n", "[b]\nY=1\n[a]\nX=2\n" };
  g_autoptr (GPtrArray) bytes = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GPtrArray) conflicts = g_ptr_array_new_with_free_func (g_free);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_ptr_array_add (bytes, g_bytes_new_static (texts[i], strlen (texts[i])));
  for (int mine = 1; mine <= 2; mine++)
    {
      g_autoptr (GBytes) merged = anim_merge (bytes->pdata[0], bytes->pdata[mine],
                                              bytes->pdata[3 - mine], ANIM_MERGE_THEIRS, conflicts);

      g_assert_true (g_bytes_equal (merged, bytes->pdata[3]));
    }
  g_assert_cmpuint (conflicts->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/merge/clean", test_clean);
  g_test_add_func ("/merge/conflicts", test_conflicts);
  g_test_add_func ("/merge/random", test_random);
  g_test_add_func ("/merge/order", test_order);
  return g_test_run ();
}
