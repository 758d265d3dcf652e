package sim

type recording struct{}

type recordingMark struct{}

type hashCache struct{}

func (b *Battle) recordCommand(Command)         {}
func (b *Battle) recordTick()                   {}
func (b *Battle) markRecording() recordingMark  { return recordingMark{} }
func (b *Battle) rewindRecording(recordingMark) {}
