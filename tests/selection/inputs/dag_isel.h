// Heron's matcher table, under LLVM's own `SelectCodeCommon`.
#pragma once

#include <llvm/Analysis/OptimizationRemarkEmitter.h>
#include <llvm/CodeGen/SelectionDAGISel.h>

#include <list>
#include <map>
#include <sstream>

#include "heron.h"

namespace llvm {

namespace HeronISD {
enum { PAIR = ISD::BUILTIN_OP_END, TRIPLE, GIVE, JOIN, MAD, BOTH, FORMER };
}

class HeronDagSelector : public SelectionDAGISel {
 public:
  HeronDagSelector(HeronMachine& machine, MachineFunction& function, MachineModuleInfo& module)
      : SelectionDAGISel(machine), remarks_(&function.getFunction()) {
    MF = &function;
    TII = &machine.subtarget.instructions;
    TLI = &machine.subtarget.lowering;
    CurDAG->init(function, remarks_, nullptr, nullptr, nullptr, nullptr, nullptr, module, nullptr);
  }

  /// Selects the root of a tree such as "(pair:i32:i64 (add %0 5 ) )", and prints what then gives
  /// each of its values. A node without types is an `i32`.
  void select(const std::string& text) {
    std::istringstream words(text);
    const SDValue root = read(words);
    std::list<HandleSDNode> users;
    for (unsigned i = 0; i < root->getNumValues(); ++i) users.emplace_back(root.getValue(i));
    CurDAG->AssignTopologicalOrder();
    Select(root.getNode());
    for (const HandleSDNode& user : users) {
      print(user.getValue());
      outs() << '\n';
    }
  }

 private:
  void Select(SDNode* node) override { SelectCode(node); }

  SDValue read(std::istream& words) {
    const std::map<StringRef, unsigned> opcodes{
        {"add", ISD::ADD},        {"sub", ISD::SUB},        {"xor", ISD::XOR},
        {"sra", ISD::SRA},        {"srem", ISD::SREM},      {"udiv", ISD::UDIV},
        {"bswap", ISD::BSWAP},    {"load", ISD::LOAD},      {"udivrem", ISD::UDIVREM},
        {"pair", HeronISD::PAIR}, {"give", HeronISD::GIVE}, {"triple", HeronISD::TRIPLE},
        {"join", HeronISD::JOIN}, {"mad", HeronISD::MAD},   {"both", HeronISD::BOTH}};
    const std::map<StringRef, MVT> known_types{
        {"i32", MVT::i32}, {"i64", MVT::i64}, {"f32", MVT::f32}, {"glue", MVT::Glue}};
    std::string word;
    words >> word;
    if (word == ")") return {};
    if (word[0] == '%') {
      return CurDAG->getRegister(Register::index2VirtReg(std::stoi(word.substr(1))), MVT::i32);
    }
    if (word[0] != '(') return CurDAG->getSignedConstant(std::stoi(word), SDLoc(), MVT::i32);

    SmallVector<StringRef> parts;
    StringRef(word).drop_front().split(parts, ':');
    SmallVector<EVT> types;
    for (const StringRef name : drop_begin(parts)) types.push_back(known_types.at(name));
    if (types.empty()) types.push_back(MVT::i32);
    SmallVector<SDValue> operands;
    while (const SDValue operand = read(words)) operands.push_back(operand);
    if (parts[0] == "load") {
      return CurDAG->getLoad(MVT::i32, SDLoc(), CurDAG->getEntryNode(), operands[0],
                             MachinePointerInfo());
    }
    return CurDAG->getNode(opcodes.at(parts[0]), SDLoc(), types, operands);
  }

  void print(SDValue value) const {
    if (const auto* reg = dyn_cast<RegisterSDNode>(value)) {
      outs() << printReg(reg->getReg());
    } else if (const auto* constant = dyn_cast<ConstantSDNode>(value)) {
      outs() << constant->getSExtValue();
    } else if (!value->isMachineOpcode()) {
      outs() << "node";
    } else {
      outs() << TII->getName(value->getMachineOpcode());
      for (const SDValue operand : value->op_values()) {
        outs() << ' ';
        print(operand);
      }
      if (value.getResNo() > 0) outs() << " #" << value.getResNo();
    }
  }

  /// For the complex pattern `loaded`: the address, and the node with the chain.
  bool selectLoaded(SDValue value, SDValue& address, SDValue& chained) {
    const auto* load = dyn_cast<LoadSDNode>(value);
    if (load == nullptr) return false;
    address = load->getBasePtr();
    chained = value;
    return true;
  }

  static unsigned number(SDValue value) {
    return cast<RegisterSDNode>(value)->getReg().virtRegIndex();
  }

#include "HeronGenDAGISel.inc"

  OptimizationRemarkEmitter remarks_;
};

}  // namespace llvm
