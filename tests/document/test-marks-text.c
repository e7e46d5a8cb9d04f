#include <string.h>

#include "document/anim-diagnostic.h"
#include "document/marks/anim-marks-edit.h"
#include "support/marked.h"

static void
test_reads (void)
{
  static const char *const cases[][3] = {
    { "Box hit", "#f66151;2:30,20,8x10;4:off;", "#f66151;2:30,20,8x10;4:off;" },
    { "Box hit", " 4 : OFF ; 2 : -3 , 20 , 8 X 10 ; #F0a", "#ff00aa;2:-3,20,8x10;4:off;" },
    { "Box hit", "1,2,3×4", "0:1,2,3x4;" },
    { "Box hit", "0:off;1:1,2,3x4;;2:off;3:off", "1:1,2,3x4;2:off;" },
    { "Box hit", "0:1,2,3x4;1:1,2,3x4", "0:1,2,3x4;1:1,2,3x4;" },
    { "Box hit", "#000000", "#000000;" },
    { "Box hit", ";", "off" },
    { "Point hand", "0.5,-12.25;3:off", "0:0.5,-12.25;3:off;" },
    { "Pivot", "0:24,44;", "24,44" },
    { "Pivot", "Center", "centre" },
    { "Pivot", "top-left;2:0.1,2;5:off", "0:top-left;2:0.1,2;5:off;" },
    { "Pivot", "off", "" },
    { "Events", "5: land = dust cloud ;1:b;1:a", "1:b;1:a;5:land=dust cloud;" },
    { "Events", "0:sfx:step=a=b:c;1:quiet=", "0:sfx:step=a=b:c;1:quiet;" },
    { "Events", ";", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (int column = 1; column <= 2; column++)
      {
        g_autoptr (AnimRecord) record = anim_record_new (&anim_animation_kind, "a");
        g_autoptr (GError) error = NULL;

        anim_record_set (record, cases[i][0], cases[i][column], &error);
        g_assert_no_error (error);
        marked_assert_key ((AnimAnimation *) record, cases[i][0], cases[i][2]);
        g_assert_cmpint (record->set != 0, ==, *cases[i][2] != '\0');
      }
}

static void
test_refuses (void)
{
  static const char *const cases[][3] = {
    { "Box b", "0:1,2,3,4", "is not a box" },
    { "Box b", "0:1x2,3,4", "is not a box" },
    { "Box b", "0:1,2x3x4", "is not a box" },
    { "Box b", "0:1x2x3x4", "is not a box" },
    { "Box b", "0:", "is not a box" },
    { "Box b", "0:1,2,0x4", "between 1 and" },
    { "Box b", "0:1.5,2,3x4", "whole number" },
    { "Box b", "0:9999999999,2,3x4", "between" },
    { "Box b", "-1:1,2,3x4", "between 0 and" },
    { "Box b", "1:off;1:1,2,3x4", "Cel 1 has two keys" },
    { "Box b", "#12345", "not a colour" },
    { "Box b", "#123456 0:off", "not a colour" },
    { "Box b", "#123;#456", "second colour" },
    { "Point p", "0:1,2,3", "2 numbers" },
    { "Point p", "nan,1", "not a number" },
    { "Point p", "1px,2px", "not a number" },
    { "Point p", "1e300,0", "pixels away" },
    { "Pivot", "middle", "not one of" },
    { "Pivot", "0,5,0,5", "2 numbers" },
    { "Events", "step", "not an event" },
    { "Events", "1:", "not an event" },
    { "Events", "1:a;2: =text", "not an event" },
    { "Events", "one:step", "whole number" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AnimRecord) record = anim_record_new (&anim_animation_kind, "a");
      g_autoptr (GError) error = NULL;

      g_assert_false (anim_record_set (record, cases[i][0], cases[i][1], &error));
      if (strstr (error->message, cases[i][2]) == NULL)
        g_error ("%s: “%s” does not say “%s”", cases[i][1], error->message, cases[i][2]);
      g_assert_cmpuint (record->set, ==, 0);
    }
}

static void
test_any_event_text (void)
{
  static const char *const texts[] = {
    "line\none\r", "\"quoted\" \\n", "a;b=c:d", "  spaced  ", "100%25", "走る é", "\t", "#[x]",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (AnimRecord) first = anim_record_new (&anim_animation_kind, "a");
      g_autoptr (AnimRecord) second = anim_record_new (&anim_animation_kind, "a");
      g_autofree char *line = NULL;
      const AnimEvent *event;
      int count;

      anim_marks_add_event ((AnimAnimation *) first, 3, texts[i], texts[i]);
      line = anim_record_format (first, ANIM_ANIMATION_FIELD (EVENTS), NULL);
      g_assert_null (strpbrk (line, "\n\r\t\\"));
      g_assert_true (anim_record_set (second, "Events", line, NULL));

      event = anim_events_get (((AnimAnimation *) second)->events, 3, &count);
      g_assert_cmpint (count, ==, 1);
      g_assert_cmpstr (event->name, ==, texts[i]);
      g_assert_cmpstr (event->text, ==, texts[i]);
    }
}

static void
test_wild_marks_load_again (void)
{
  g_autoptr (AnimRecord) record = anim_record_new (&anim_animation_kind, "a");
  AnimMark wild = { TRUE, 1e30, -0.5, 0, -7 };

  anim_marks_set_track ((AnimAnimation *) record, ANIM_MARK_BOX, "b",
                        anim_track_new_from_marks (0, &wild, 1));
  marked_assert_key ((AnimAnimation *) record, "Box b", "0:1000000,0,1x1;");
}

static void
test_checks (void)
{
  g_autoptr (AnimSnapshot) snapshot =
      marked_snapshot_new ("[fine]\nFrames=0;1\nBox b=1:0,0,1x1;2:off\nEvents=1:e\n"
                           "[bad]\nFrames=0;1\nBox b=2:0,0,1x1\nPivot=7:top\nEvents=0:e;2:late");
  g_autoptr (GPtrArray) found = anim_check_snapshot (snapshot);
  const AnimField *fields[] = { ANIM_ANIMATION_FIELD (BOX), ANIM_ANIMATION_FIELD (PIVOT),
                                ANIM_ANIMATION_FIELD (EVENTS) };

  g_assert_cmpuint (found->len, ==, G_N_ELEMENTS (fields));
  for (guint i = 0; i < found->len; i++)
    {
      const AnimDiagnostic *diagnostic = found->pdata[i];

      g_assert_cmpuint (diagnostic->record, ==, marked_find (snapshot, "bad")->record.id);
      g_assert_cmpint (diagnostic->severity, ==, ANIM_SEVERITY_WARNING);
      g_assert_true (diagnostic->field == fields[i]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/marks-text/reads", test_reads);
  g_test_add_func ("/marks-text/refuses", test_refuses);
  g_test_add_func ("/marks-text/any-event-text", test_any_event_text);
  g_test_add_func ("/marks-text/wild-marks-load-again", test_wild_marks_load_again);
  g_test_add_func ("/marks-text/checks", test_checks);
  return g_test_run ();
}
